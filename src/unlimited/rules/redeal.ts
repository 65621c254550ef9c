/** Deals again what a seat does not know, so that a bot can look ahead without cheating. Deck lists count as open. */
import { at } from '../../core/at.ts';
import type { Chance } from '../../core/random.ts';
import type { Seat } from '../../core/rules.ts';
import { idOf, redefine } from './card.ts';
import { refresh } from './refresh.ts';
import type { Game } from './state.ts';
import { knows } from './zones.ts';

export function redeal(game: Game, seat: Seat, chance: Chance): void {
  const unknown = game.sides
    .flatMap((side) => [...side.hand, ...side.resources, ...side.deck])
    .filter((card) => !knows(seat, card));
  for (let owner = 0; owner < game.sides.length; owner++) {
    const cards = unknown.filter((card) => card.owner === owner);
    // Sorted first, so that the deal does not depend on how the cards lay.
    const definitions = cards.toSorted((a, b) => (idOf(a) < idOf(b) ? -1 : 1)).map((card) => card.definition);
    chance.shuffle(definitions);
    for (const [i, card] of cards.entries()) redefine(card, at(definitions, i));
  }
  game.waiting = game.waiting.filter(({ self }) => self.next || knows(seat, self));
  refresh(game);
}
