/** What cards count and test. Each is looked at once, as its effect resolves. */
import { type Effect, type Factions, factionNames } from '../card.ts';
import { playedOf } from '../rules/allies.ts';
import type { Context } from '../rules/context.ts';
import { opponents } from '../rules/seating.ts';
import type { Player } from '../rules/state.ts';
import { effect, likelyYields, runAloud } from './effect.ts';

export interface Amount {
  /** Follows "for each". */
  readonly noun: string;
  readonly count: (context: Context) => number;
}

export const cardsPlayed = (faction: Factions): Amount => ({
  noun: `${factionNames(faction).join('')} card you have played this turn`,
  count: ({ player }) => playedOf(player, faction),
});

export const scrappedFromPiles: Amount = {
  noun: 'card scrapped from your hand or discard pile this turn',
  count: ({ player }) => player.tally.scrappedFromPiles,
};

export const ownCardsScrapped: Amount = {
  noun: 'card of yours scrapped this turn, this one too',
  count: ({ player }) => player.tally.scrappedFromPiles + player.tally.scrappedFromPlay,
};

interface Condition {
  readonly text: string;
  readonly holds: (context: Context) => boolean;
}

const baseCount = (player: Player): number => player.inPlay.filter(({ card }) => card.isBase).length;
const bases = (least: number): string => (least === 1 ? 'a base' : `${least} or more bases`);

export const youHaveBases = (least: number): Condition => ({
  text: `you have ${bases(least)} in play`,
  holds: ({ player }) => baseCount(player) >= least,
});

export const opponentHasBases = (least: number): Condition => ({
  text: `an opponent has ${bases(least)} in play`,
  holds: ({ state, player }) => opponents(state, player.seat).some((other) => baseCount(other) >= least),
});

export const when = (condition: Condition, reward: Effect): Effect =>
  effect(
    `if ${condition.text}, ${reward.text}`,
    (context) => (condition.holds(context) ? runAloud(reward, context) : 0),
    { yields: likelyYields(reward) },
  );
