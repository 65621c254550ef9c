/** Deals again what a seat does not know, so that a bot can look ahead without cheating. Deck lists count as open. */
import type { Chance } from '../../core/random.ts';
import type { Seat } from '../../core/rules.ts';
import { type Card, redefine } from './card.ts';
import { isStandIn, standInFor } from './deck-cards.ts';
import type { Definition } from './definition.ts';
import { refreshUnlessSteady } from './refresh.ts';
import type { Game } from './state.ts';
import { knows } from './zones.ts';

/** Working space: how many unknown copies there are of each card, by its definition's number. All zero between uses. */
const copies: number[] = [];

/** In a fixed order, so that a deal does not depend on how the cards lay. Copies are counted: there is less to sort. */
function unknownDefinitions(piles: readonly Card[][], isUnknown: (card: Card) => boolean): Definition[] {
  const kinds: Definition[] = [];
  for (const pile of piles) {
    for (let i = 0; i < pile.length; i++) {
      const card = pile[i] as Card;
      if (!isUnknown(card)) continue;
      const { number } = card.definition;
      while (copies.length <= number) copies.push(0);
      if (copies[number] === 0) insertInOrder(kinds, card.definition);
      copies[number] = (copies[number] as number) + 1;
    }
  }
  const definitions: Definition[] = [];
  for (const kind of kinds) {
    for (let left = copies[kind.number] as number; left > 0; left--) definitions.push(kind);
    copies[kind.number] = 0;
  }
  return definitions;
}

/** `sort` is several times slower on so short a list. */
function insertInOrder(sorted: Definition[], definition: Definition): void {
  let i = sorted.push(definition) - 1;
  for (; i > 0 && (sorted[i - 1] as Definition).number > definition.number; i--)
    sorted[i] = sorted[i - 1] as Definition;
  sorted[i] = definition;
}

function redealOwned(piles: readonly Card[][], seat: Seat, owner: Seat, chance: Chance): void {
  const isUnknown = (card: Card): boolean => card.owner === owner && !knows(seat, card);
  const definitions = unknownDefinitions(piles, isUnknown);
  chance.shuffle(definitions);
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
