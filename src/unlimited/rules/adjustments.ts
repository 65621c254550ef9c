/** Numbers in the rules that a few cards change, which need no flag of their own. */
import type { Seat } from '../../core/rules.ts';
import type { Adjustment } from './ability.ts';
import { type Card, isInPlay } from './card.ts';
import type { Game } from './state.ts';

export function adjustmentBy({ now: { adjustments } }: Card, name: Adjustment['name']): number {
  let total = 0;
  for (const adjustment of adjustments) if (adjustment.name === name) total += adjustment.by;
  return total;
}

const adjusts = (card: Card, seat: Seat): boolean => card.controller === seat && isInPlay(card);

/** `base`, with the adjustments of the cards that the seat controls. */
export function adjusted(game: Game, name: Adjustment['name'], seat: Seat, base: number): number {
  if (!game.hasAdjustments) return base;
  return game.live.reduce((total, card) => total + (adjusts(card, seat) ? adjustmentBy(card, name) : 0), base);
}

export const adjusters = (game: Game, name: Adjustment['name'], seat: Seat): Card[] =>
  game.hasAdjustments ? game.live.filter((card) => adjusts(card, seat) && adjustmentBy(card, name) !== 0) : [];
