/** Bases and ships that enter play from outside the decks. */
import { at } from '../../core/at.ts';
import { possessive } from '../../core/text.ts';
import type { Card, Effect } from '../card.ts';
import { unlockAllies } from '../rules/allies.ts';
import { type Context, named, outcome, withGains } from '../rules/context.ts';
import { takeAt } from '../rules/piles.ts';
import { pickFaction, putIntoPlay } from '../rules/play.ts';
import { type InPlay, inPlay, type State } from '../rules/state.ts';
import { effect } from './effect.ts';

function enter({ host, player }: Context, token: Card): InPlay {
  host.log?.(outcome(`${named(token)} enters ${possessive(player.seat)} play area`, 'tokens'));
  return putIntoPlay(player, token);
}

export const entersWithAFaction = (token: Card): Effect =>
  effect(
    `${token.name} enters your play area, with a faction of your choice for this turn`,
    (context) => {
      enter(context, token).factions = pickFaction(context);
      unlockAllies(context.player);
      return 1;
    },
    { yields: { allies: 1, authority: token.defense } },
  );

/** The token is the card's other side, so the card does not stay in the scrap heap. */
export const turnsInto = (token: Card): Effect =>
  effect(
    `it turns over and enters your play area as ${token.name}`,
    (context) => {
      const { state, source } = context;
      if (source) takeAt(state.scrapHeap, state.scrapHeap.lastIndexOf(source));
      enter(context, token);
      return 1;
    },
    { yields: { authority: token.defense } },
  );

// Nobody sees a pod's other side until it hatches, so the side is drawn then, and the pile is whatever is not in play.

const podsAndDrones = ({ players }: State): Card[] =>
  players.flatMap((player) => player.inPlay.map(({ card }) => card).filter(({ token }) => token === 'pod pile'));

const isPod = ({ card }: InPlay): boolean => card.token === 'pod pile' && card.isBase;

function hatch(context: Context, pod: InPlay | undefined, drones: readonly Card[]): number {
  const { state, host, player } = context;
  if (!pod || !isPod(pod)) return 0;
  const out = podsAndDrones(state);
  const sides = drones.flatMap((drone) =>
    Array<Card>(drone.copies - out.filter((card) => card === drone).length).fill(drone),
  );
  const drone = at(sides, host.chance.below(sides.length));
  player.inPlay[player.inPlay.indexOf(pod)] = inPlay(drone);
  host.log?.(outcome(withGains(`${named(pod.card)} hatches into ${named(drone)}`, drone.onArrival), 'pods'));
  drone.onArrival?.run({ ...context, source: drone });
  return 1;
}

const HATCHING = { trade: 0.6, combat: 1.3, draws: 0.3 };

export const hatchItself = (drones: readonly Card[]): Effect =>
  effect('hatch it, unless it arrived this turn', (context) => hatch(context, context.entry, drones), {
    yields: HATCHING,
  });

/** Pods are all alike, but for those that cannot hatch by themselves this turn, so one of those is taken first. */
export const hatchAPod = (drones: readonly Card[]): Effect =>
  effect(
    'hatch one of your pods',
    (context) => {
      const pods = context.player.inPlay.filter(isPod);
      return hatch(context, pods.find(({ used }) => used) ?? pods[0], drones);
    },
    { yields: HATCHING, needs: { text: 'you have a pod', holds: ({ player }) => player.inPlay.some(isPod) } },
  );

export const spawn = (pod: Card): Effect =>
  effect(
    'a pod enters your play area, if any is left',
    (context) => {
      if (podsAndDrones(context.state).length >= pod.copies) return 0;
      enter(context, pod).used = pod.allyAbilities;
      return 1;
    },
    { yields: { allies: 1 } },
  );
