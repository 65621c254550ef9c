/** Deals again what a seat does not know, so that a bot can look ahead without cheating. Deck lists count as open. */
import { at } from '../../core/at.ts';
import type { Chance } from '../../core/random.ts';
import type { Seat } from '../../core/rules.ts';
import { type Card, redefine } from './card.ts';
import type { Definition } from './definition.ts';
import { refresh } from './refresh.ts';
import type { Game } from './state.ts';
import { knows } from './zones.ts';

function unknownCards(game: Game, seat: Seat, owner: Seat): Card[] {
  const unknown: Card[] = [];
  for (const side of game.sides) {
    for (const pile of [side.hand, side.resources, side.deck]) {
      for (const card of pile) if (card.owner === owner && !knows(seat, card)) unknown.push(card);
    }
  }
  return unknown;
}

/** In order of id, so that a deal does not depend on how the cards lay. Copies are counted: there is less to sort. */
function sortedDefinitions(cards: readonly Card[]): Definition[] {
  const copies = new Map<Definition, number>();
  for (const { definition } of cards) copies.set(definition, (copies.get(definition) ?? 0) + 1);
  const sorted: Definition[] = [];
  for (const definition of [...copies.keys()].sort((a, b) => (a.facts.id < b.facts.id ? -1 : 1))) {
    for (let left = copies.get(definition) ?? 0; left > 0; left--) sorted.push(definition);
  }
  return sorted;
}

export function redeal(game: Game, seat: Seat, chance: Chance): void {
  for (let owner = 0; owner < game.sides.length; owner++) {
    const cards = unknownCards(game, seat, owner);
    const definitions = sortedDefinitions(cards);
    chance.shuffle(definitions);
    for (let i = 0; i < cards.length; i++) redefine(at(cards, i), at(definitions, i));
  }
  game.waiting = game.waiting.filter(({ self }) => self.next || knows(seat, self));
  refresh(game);
}
