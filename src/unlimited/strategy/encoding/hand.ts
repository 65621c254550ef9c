/** The cards that a seat holds: when each can be paid for, what it could take, and how well they fill the coming rounds. */
import type { Encoder } from '../../../core/encoding.ts';
import { add, Layout, raise } from '../../../core/features.ts';
import { type Card, costOf, hasKeyword, isUnique } from '../../rules/card.ts';
import { Keyword } from '../../rules/keywords.ts';
import type { Game, Side } from '../../rules/state.ts';
import { knows } from '../../rules/zones.ts';
import { priceOf } from '../hand.ts';
import { bestTrade } from './fights.ts';
import { creditsOf } from './holdings.ts';
import { addOneOf, ITEM, OWN_HAND } from './items.ts';
import { IN_HAND, knownFaceOf } from './known-cards.ts';
import { takenBy } from './removal.ts';
import { canStillAct, type Tempo } from './tempo.ts';

/** By how much a price exceeds the resources, from -3 up. */
export const AWAY = [-3, -2, -1, 0, 1, 2, 3, 4, 5];

export const HAND = new Layout();
const UNITS = HAND.each('units', ['in reach', 'out of reach']);
const COST = HAND.each('cost of', ['units in reach', 'others in reach', 'cards out of reach']);
const BEST_REMOVAL = HAND.each('most that one card takes', ['now', 'next round', 'later']);
const SPEND = HAND.each('can spend', ['now', 'next round', 'the round after', 'the third round']);
const WASTE = HAND.each('must waste', ['now', 'next round', 'the round after', 'the third round']);
const DEAREST = HAND.each('dearest unit', ['now', 'next round']);
const PLOT = HAND.each('plot', ['cards', 'price that can be paid']);

const HELD = {
  price: ITEM.one('held price'),
  away: ITEM.each('held, price over resources', AWAY),
  when: ITEM.each('held, playable', ['now', 'next round', 'later']),
  penalty: ITEM.one('held penalty'),
  stats: ITEM.each('held', ['power', 'HP']),
  repeats: ITEM.each('held, repeats', ['a card in hand', 'a unique card']),
  takes: ITEM.each('held, takes', ['now', 'next round', 'later', 'nothing', 'own units too']),
  noHost: ITEM.one('held, without a host'),
  resourced: ITEM.each('resourced', ['with Smuggle', 'with Plot', 'and can be paid for', 'and the leader is due']),
};

/** A larger hand is judged by its first cards. */
const MOST_CARDS = 14;
const prices = new Int32Array(MOST_CARDS);

/** 0 for none; 1 if an earlier card of the hand is the same; 2 if it is unique, and the same is there or in play. */
export function repetitionOf(card: Card, index: number, { hand, units }: Side): number {
  for (let i = 0; i < index; i++) if ((hand[i] as Card).definition === card.definition) return isUnique(card) ? 2 : 1;
  if (!isUnique(card)) return 0;
  for (let i = 0; i < units.length; i++) if ((units[i] as Card).definition === card.definition) return 2;
  return 0;
}

/** The size of the enemy units that playing the card could get rid of; -1 if it is not that kind of card. */
export function gainFrom(card: Card, enemy: Side): number {
  const { removal } = knownFaceOf(card);
  const ambush = hasKeyword(card, Keyword.Ambush) ? bestTrade(card, card.power, enemy.units, false) : -1;
  return removal ? Math.max(ambush, takenBy(removal, enemy.units)) : ambush;
}

export function lossFrom(card: Card, side: Side): number {
  const { removal } = knownFaceOf(card);
  return removal?.backfires ? takenBy(removal, side.units) : 0;
}

/** Spends as much of `means` as the prices allow, the dearest first, and strikes out the cards that it takes. */
function spend(count: number, means: number): number {
  let sums = 1;
  for (let i = 0; i < count; i++) if ((prices[i] as number) <= means) sums |= sums << (prices[i] as number);
  const spent = 31 - Math.clz32(sums & ((2 << Math.min(means, 24)) - 1));
  for (let left = spent; left > 0; ) {
    let dearest = 0;
    let taken = 0;
    for (let i = 0; i < count; i++) {
      const price = prices[i] as number;
      if (price <= dearest || price > left) continue;
      dearest = price;
      taken = i;
    }
    if (dearest === 0) break;
    prices[taken] = 0;
    left -= dearest;
  }
  return spent;
}

function describeResources(position: Encoder, at: number, game: Game, side: Side, meansNow: number): void {
  const seat = side.base.controller;
  const { resources, leaders } = side;
  for (let i = 0; i < resources.length; i++) {
    const card = resources[i] as Card;
    if (!hasKeyword(card, Keyword.Plot | Keyword.Smuggle) || !knows(seat, card)) continue;
    const leader = hasKeyword(card, Keyword.Plot) ? leaders.find(({ epicUsed }) => !epicUsed) : undefined;
    if (!leader && !hasKeyword(card, Keyword.Smuggle)) continue;
    const price = priceOf(game, seat, card);
    const isDue = leader !== undefined && costOf(leader) <= resources.length;
    position.begin(OWN_HAND);
    position.addCard(knownFaceOf(card).place, IN_HAND);
    position.add(HELD.price, price);
    position.add(HELD.resourced + (leader ? 1 : 0));
    if (price <= meansNow) position.add(HELD.resourced + 2);
    if (isDue) position.add(HELD.resourced + 3);
    if (leader) add(position.counts, at + PLOT, 1);
    if (isDue && price <= meansNow) add(position.counts, at + PLOT + 1, price);
  }
}

export function describeHand(position: Encoder, at: number, game: Game, tempo: Tempo, side: Side, enemy: Side): void {
  const x = position.counts;
  const seat = side.base.controller;
  const credits = creditsOf(side);
  const resources = side.resources.length;
  const meansNow = canStillAct(tempo, seat) ? side.ready + credits : -1;
  const count = Math.min(MOST_CARDS, side.hand.length);
  for (let i = 0; i < count; i++) {
    const card = side.hand[i] as Card;
    const price = priceOf(game, seat, card);
    const away = price - resources - credits;
    const when = price <= meansNow ? 0 : away <= 1 ? 1 : 2;
    const isUnit = card.role === 'unit';
    const repetition = repetitionOf(card, i, side);
    const gain = gainFrom(card, enemy);
    prices[i] = price;
    position.begin(OWN_HAND);
    position.addCard(knownFaceOf(card).place, IN_HAND);
    position.add(HELD.price, price);
    addOneOf(position, HELD.away, AWAY.length, away + 3);
    position.add(HELD.when + when);
    position.add(HELD.penalty, price - costOf(card));
    if (repetition > 0) position.add(HELD.repeats + repetition - 1);
    if (card.role === 'upgrade' && side.units.length === 0) position.add(HELD.noHost);
    if (gain >= 0) {
      const loss = lossFrom(card, side);
      position.add(HELD.takes + (gain > 0 ? when : 3), Math.max(1, (gain + 2) >> 2));
      position.add(HELD.takes + 4, (loss + 2) >> 2);
      raise(x, at + BEST_REMOVAL + when, gain - loss);
    }
    add(x, at + COST + (away > 1 ? 2 : isUnit ? 0 : 1), costOf(card));
    if (!isUnit) continue;
    position.add(HELD.stats, card.power);
    position.add(HELD.stats + 1, card.hp);
    add(x, at + UNITS + (away > 1 ? 1 : 0), 1);
    if (when < 2) raise(x, at + DEAREST + when, price);
  }
  for (let round = meansNow < 0 ? 1 : 0; round < 4; round++) {
    const means = round === 0 ? meansNow : resources + round;
    const spent = spend(count, means);
    x[at + SPEND + round] = spent;
    x[at + WASTE + round] = Math.min(4, means - spent);
  }
  describeResources(position, at, game, side, meansNow);
}
