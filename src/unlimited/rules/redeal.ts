/** Deals again what a seat does not know, so that a bot can look ahead without cheating. Deck lists count as open. */
import { sortByNumber } from '../../core/lists.ts';
import type { Chance } from '../../core/random.ts';
import type { Seat } from '../../core/rules.ts';
import { type Card, redefine } from './card.ts';
import { isStandIn, standInFor } from './deck-cards.ts';
import type { Definition } from './definition.ts';
import { refreshUnlessSteady } from './refresh.ts';
import type { Game } from './state.ts';
import { knows } from './zones.ts';

function redealOwned(piles: readonly Card[][], seat: Seat, owner: Seat, chance: Chance): void {
  const isUnknown = (card: Card): boolean => card.owner === owner && !knows(seat, card);
  const definitions: Definition[] = [];
  for (const pile of piles) {
    for (let i = 0; i < pile.length; i++)
      if (isUnknown(pile[i] as Card)) definitions.push((pile[i] as Card).definition);
  }
  // Sorted first, so that a deal does not depend on how the cards lay.
  chance.shuffle(sortByNumber(definitions));
  let dealt = 0;
  for (const pile of piles) {
    for (let i = 0; i < pile.length; i++) {
      const card = pile[i] as Card;
      if (!isUnknown(card)) continue;
      const definition = definitions[dealt++] as Definition;
      if (isStandIn(card)) pile[i] = standInFor(definition, owner);
      else redefine(card, definition);
    }
  }
}

export function redeal(game: Game, seat: Seat, chance: Chance): void {
  const piles: Card[][] = [];
  for (const { hand, resources, deck } of game.sides) piles.push(hand, resources, deck);
  for (let owner = 0; owner < game.sides.length; owner++) redealOwned(piles, seat, owner, chance);
  game.waiting = game.waiting.filter(({ self }) => self.next || knows(seat, self));
  refreshUnlessSteady(game);
}
