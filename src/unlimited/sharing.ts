/**
 * A step changes few cards, yet its state is a whole copy. A server that kept such a copy after every move of every
 * game would stall to collect them, so a state that is kept takes what is unchanged from the one before.
 */
import { at } from '../core/at.ts';
import { areAlike } from '../core/lists.ts';
import type { Card } from './rules/card.ts';
import { copyKeeping } from './rules/copy.ts';
import type { Game } from './rules/state.ts';

const PILES = ['leaders', 'units', 'hand', 'deck', 'discard', 'resources', 'markers'] as const;

function forEachCard({ sides }: Game, visit: (card: Card) => void): void {
  for (const side of sides) {
    visit(side.base);
    for (const pile of PILES) for (const card of side[pile]) if (!card.inert) visit(card);
  }
}

/** What points at a card that is not shared is never alike, so a shared object leads only to shared ones. */
function isAlike<T extends object>(one: T, other: T | undefined): other is T {
  if (!other) return false;
  for (const field in one) if (one[field] !== other[field]) return false;
  return true;
}

export function sharingWith(game: Game, earlier: Game): Game {
  const before = new Array<Card | undefined>(game.serials + 1);
  const unchanged = new Array<Card | undefined>(game.serials + 1);
  forEachCard(earlier, (card) => {
    before[card.serial] = card;
  });
  forEachCard(game, (card) => {
    const old = before[card.serial];
    if (isAlike(card, old)) unchanged[card.serial] = old;
  });
  const copy = copyKeeping(game, unchanged);
  copy.history.forEach((event, i) => {
    const old = earlier.history[i];
    if (isAlike(event, old)) copy.history[i] = old;
  });
  copy.sides.forEach((side, seat) => {
    const old = at(earlier.sides, seat);
    for (const pile of PILES) if (areAlike(side[pile], old[pile])) side[pile] = old[pile];
  });
  return copy;
}
