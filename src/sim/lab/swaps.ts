/** Copies of one card of a deck in exchange for another. */
import { at } from '../../core/at.ts';
import { countOf, type DeckList, type Entry, withCopies } from '../../unlimited/decks/deck-list.ts';
import { nameOf } from '../../unlimited/decks/lookup.ts';
import type { Deck } from '../../unlimited/setup.ts';

export interface Swap {
  /** Card ids. */
  readonly out: string;
  readonly in: string;
  readonly copies: number;
}

export const copiesIn = ({ cards }: Deck, id: string): number => cards.filter((card) => card === id).length;

export const swapText = ({ out, in: id, copies }: Swap): string =>
  `${copies} ${nameOf(out)} out, ${copies} ${nameOf(id)} in`;

/** Each card of the deck for each spare one, with as many copies as both have. */
export const allSwaps = (deck: Deck, spares: readonly Entry[]): Swap[] =>
  [...new Set(deck.cards)].flatMap((out) =>
    spares.flatMap(({ id, count }) =>
      id === out ? [] : { out, in: id, copies: Math.min(count, copiesIn(deck, out)) },
    ),
  );

/** The new cards take the very places of the old, so that a seed deals all the others as before. */
export function swapped(deck: Deck, swaps: readonly Swap[]): Deck {
  const cards = [...deck.cards];
  for (const swap of swaps) {
    const places = [...cards.keys()].filter((place) => deck.cards[place] === swap.out && cards[place] === swap.out);
    for (let copy = 0; copy < swap.copies; copy++) cards[at(places, copy)] = swap.in;
  }
  return { ...deck, cards };
}

/** Copies that come from the sideboard leave their place there to those that go out. */
export function listWithSwap(list: DeckList, { out, in: id, copies }: Swap): DeckList {
  const spare = Math.min(copies, countOf(list.sideboard, id));
  const changed = withCopies(withCopies(list, 'main', out, -copies), 'main', id, copies);
  return withCopies(withCopies(changed, 'sideboard', id, -spare), 'sideboard', out, spare);
}
