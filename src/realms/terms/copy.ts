/** Cards that become copies of others. A copy keeps its own faction, and is itself again when the turn ends. */
import { at } from '../../core/at.ts';
import type { Card, Effect } from '../card.ts';
import { unlockAllies } from '../rules/allies.ts';
import { basesOf } from '../rules/combat.ts';
import { ask, askCard, type Context, named, outcome, withGains } from '../rules/context.ts';
import { pickFaction, resolveShip } from '../rules/play.ts';
import { type ModeOption, picksFrom } from '../rules/question.ts';
import type { Player } from '../rules/state.ts';
import { effect, runAloud } from './effect.ts';

function become(context: Context, face: Card): number {
  const { host, player, entry } = context;
  if (!entry) return 0;
  host.log?.(outcome(withGains(`It copies ${named(face)}`, face.onArrival), 'copying'));
  entry.face = face;
  entry.unlocked = face.freeAbilities;
  entry.used = 0;
  entry.factions |= face.picksFaction ? pickFaction(context) : face.factions;
  unlockAllies(player);
  resolveShip(context, face);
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

type Repeat = ModeOption & { readonly effect: Effect };

function repeatable({ tally }: Player): Repeat[] {
  const options: Repeat[] = [];
  for (let use = tally.allyUses; use; use = use.earlier) {
    const { face, ability } = use;
    const key = `repeat:${face.id}:${face.abilities.indexOf(ability) + 1}`;
    if (ability.effect === repeatAnAlly || options.some((option) => option.key === key)) continue;
    options.unshift({ kind: 'mode', key, label: `${named(face)}: ${ability.effect.text}`, effect: ability.effect });
  }
  return options;
}

/** Where the ability says "this card", it then means the one that repeats it. */
export const repeatAnAlly: Effect = effect(
  'repeat an ally ability that you have used this turn',
  (context) =>
    runAloud(ask(context, 'repeat', 'choose an ability to repeat', repeatable(context.player)).effect, context),
  {
    grows: true,
    yields: { combat: 2, draws: 0.4 },
    needs: {
      text: 'you have used another ally ability this turn',
      holds: ({ player }) => repeatable(player).length > 0,
    },
  },
);
