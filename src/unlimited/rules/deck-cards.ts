/**
 * Most of a game's cards lie in its decks, where nothing happens to them. Until the rules reach for one, a stand-in
 * holds its place: a card that all games share and none changes. So dealing and copying a game cost nothing for them.
 * Code that only reads a deck may read `side.deck`; code that keeps, shows or changes a card takes it from here.
 */

import type { Seat } from '../../core/rules.ts';
import { type Card, newCard } from './card.ts';
import type { Definition } from './definition.ts';
import { MOST_SEATS } from './rulesets.ts';
import { createCard, type Game, sideOf } from './state.ts';

const NO_SERIAL = 0;
const standIns: (Card | undefined)[] = [];

export const isStandIn = (card: Card): boolean => card.serial === NO_SERIAL;

export function standInFor(definition: Definition, owner: Seat): Card {
  const key = definition.number * MOST_SEATS + owner;
  // Without gaps, or V8 would make a dictionary of it.
  while (standIns.length <= key) standIns.push(undefined);
  standIns[key] ??= Object.assign(newCard(NO_SERIAL, definition, owner, 'deck'), { inert: true });
  return standIns[key];
}

/** Top first. */
export function topOfDeck(game: Game, seat: Seat, count: number): Card[] {
  const { deck } = sideOf(game, seat);
  const top: Card[] = [];
  for (let i = deck.length - 1; i >= 0 && top.length < count; i--) {
    const card = deck[i] as Card;
    if (isStandIn(card)) deck[i] = createCard(game, card.definition, seat, 'deck');
    top.push(deck[i] as Card);
  }
  return top;
}

/** Leaves no stand-in, for abilities that reach every card in a deck. */
export function openDecks(game: Game): void {
  for (const [seat, { deck }] of game.sides.entries()) if (deck.some(isStandIn)) topOfDeck(game, seat, deck.length);
}
