/** Cards that become copies of others. A copy keeps its own faction, and is itself again when the turn ends. */
import { at } from '../../core/at.ts';
import type { Card, Effect } from '../card.ts';
import { unlockAllies } from '../rules/allies.ts';
import { basesOf } from '../rules/combat.ts';
import { askCard, type Context, named, outcome } from '../rules/context.ts';
import { pickFaction, withGains } from '../rules/play.ts';
import { picksFrom } from '../rules/question.ts';
import { effect } from './effect.ts';

function become(context: Context, face: Card): number {
  const { host, player, entry } = context;
  if (!entry) return 0;
  host.log?.(outcome(withGains(`It copies ${named(face)}`, face.onArrival), 'copying'));
  entry.face = face;
  entry.unlocked = face.freeAbilities;
  entry.used = 0;
  entry.factions |= face.picksFaction ? pickFaction(context) : face.factions;
  unlockAllies(player);
  face.onArrival?.run(context);
  return 1;
}

export const copyAShip: Effect = effect(
  'copy another ship you have played this turn, adding its faction',
  (context) => {
    const { seat, tally } = context.player;
    const ships = picksFrom(tally.played, 'played', seat).filter(({ card }) => !card.isBase && !card.copiesOthers);
    const chosen = askCard(context, 'copy', 'choose a ship to copy', ships, false);
    return chosen ? become(context, chosen.card) : 0;
  },
  { grows: true, yields: { 'free cards': 1 } },
);

export const copyABase: Effect = effect(
  'copy any base in play until your turn ends, adding its faction',
  (context) => {
    const { players } = context.state;
    const faceOf = ({ seat, index }: { seat: number; index: number }): Card => at(at(players, seat).inPlay, index).face;
    const bases = players.flatMap(basesOf).filter((base) => !faceOf(base).copiesOthers);
    const chosen = askCard(context, 'copy', 'choose a base to copy', bases, false);
    return chosen ? become(context, faceOf(chosen)) : 0;
  },
  { yields: { 'free cards': 1 } },
);
