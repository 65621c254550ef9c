/** What cards count and test. Each is looked at once, as its effect resolves. */
import { type Condition, type Effect, type Factions, factionNames } from '../card.ts';
import { inPlayOf, playedOf } from '../rules/allies.ts';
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

const baseCount = (player: Player): number => player.inPlay.filter(({ card }) => card.isBase).length;
const bases = (least: number): string => (least === 1 ? 'a base' : `${least} or more bases`);

export const cardsInPlay = (faction: Factions): Amount => ({
  noun: `${factionNames(faction).join('')} card you have in play`,
  count: ({ player }) => inPlayOf(player, faction),
});

export const cardsOfItsFaction: Amount = {
  noun: 'card of that faction you have in play, this one too',
  count: ({ player, picked }) => inPlayOf(player, picked),
};

export const basesInPlay: Amount = { noun: 'base you have in play', count: ({ player }) => baseCount(player) };

export const youPlayedABase: Condition = {
  text: 'you have played a base this turn, this one or another',
  holds: ({ player }) => player.tally.played.some((card) => card.isBase),
};

export const youScrappedFromPiles: Condition = {
  text: 'you have scrapped a card from your hand or discard pile this turn',
  holds: ({ player }) => player.tally.scrappedFromPiles > 0,
};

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

/** A whole ability that would do nothing unless the condition held, and so is offered only then. */
export const onlyIf = (needs: Condition, reward: Effect): Effect =>
  effect(`if ${needs.text}, ${reward.text}`, reward.run, { ...reward, yields: likelyYields(reward), needs });

export function forEach(amount: Amount, reward: Effect): Effect {
  const run = (context: Context): number => {
    for (let left = amount.count(context); left > 0; left--) runAloud(reward, context);
    return 0;
  };
  return effect(`for each ${amount.noun}: ${reward.text}`, run, {
    grows: true,
    yields: likelyYields(reward, reward, reward),
  });
}
