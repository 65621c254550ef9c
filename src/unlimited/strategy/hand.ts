/** Which cards a player wants to hold: mulligans, resources and discards. */
import type { Seat } from '../../core/rules.ts';
import { type Card, costOf, isUnique } from '../rules/card.ts';
import { unmatchedAspects } from '../rules/pricing.ts';
import { type Game, sideOf } from '../rules/state.ts';

/** Enough for most cards, or two cheap ones a round. */
const ENOUGH_RESOURCES = 6;

export const priceOf = (game: Game, seat: Seat, card: Card): number =>
  costOf(card) + 2 * unmatchedAspects(game, seat, card.face.identity.aspects).length;

/** A hand is kept if it has units for the first two rounds. */
export function isKeepable(game: Game, seat: Seat): boolean {
  const prices = sideOf(game, seat)
    .hand.filter((card) => card.role === 'unit')
    .map((card) => priceOf(game, seat, card));
  return prices.some((price) => price <= 2) && prices.filter((price) => price <= 4).length >= 2;
}

/** Highest for a unit that can be played soon and uses the resources well. */
export function wishToKeep(game: Game, seat: Seat, card: Card): number {
  const { hand, units, resources } = sideOf(game, seat);
  const price = priceOf(game, seat, card);
  const roundsAway = price - Math.max(2, resources.length + 1);
  const copies = (cards: readonly Card[]): number =>
    cards.filter((other) => other !== card && other.definition === card.definition).length;
  return (
    (card.role === 'unit' ? 1.5 : 0) -
    (roundsAway > 0 ? 0.6 * roundsAway : -0.4 * roundsAway) -
    0.5 * (price - costOf(card)) -
    (isUnique(card) ? 1.5 * (copies(hand) + copies(units)) : 0.2 * copies(hand))
  );
}

/** Until the leader and every card in hand are within reach, and later only when cards pile up. */
export function wantsResource(game: Game, seat: Seat): boolean {
  const { hand, leaders, resources } = sideOf(game, seat);
  const needed = Math.max(
    ENOUGH_RESOURCES,
    ...leaders.filter((leader) => !leader.epicUsed).map(costOf),
    ...hand.map((card) => priceOf(game, seat, card)),
  );
  return resources.length < needed || hand.length > 3;
}
