import { FORMATS } from '../../../../unlimited/decks/formats.ts';
import { nameKey, nameOf } from '../../../../unlimited/decks/lookup.ts';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import type { SavedDeck } from './library-file.ts';

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
const byText =
  (textOf: (deck: SavedDeck) => string) =>
  (a: SavedDeck, b: SavedDeck): number =>
    collator.compare(textOf(a), textOf(b));

export const ORDERS = {
  latest: { label: 'Latest first', compare: (a: SavedDeck, b: SavedDeck): number => b.savedAt - a.savedAt },
  name: { label: 'By name', compare: byText(({ list }) => titleOf(list)) },
  leader: { label: 'By leader', compare: byText(({ list }) => list.leaders.map(nameOf).join()) },
};
export type Order = keyof typeof ORDERS;

function wordsOf({ list, format }: SavedDeck): string {
  const { leaders, base, main, sideboard, author = '' } = list;
  const cards = [...leaders, ...(base ? [base] : []), ...[...main, ...sideboard].map(({ id }) => id)];
  return nameKey([titleOf(list), author, FORMATS[format].name, ...cards.map(nameOf)].join());
}

/** The decks that have each word in their name, their author, their format or a card's name. */
export function findDecks(decks: readonly SavedDeck[], text: string, order: Order): SavedDeck[] {
  const words = text.split(/\s+/).map(nameKey).filter(Boolean);
  const matches = (deck: SavedDeck): boolean => {
    const own = wordsOf(deck);
    return words.every((word) => own.includes(word));
  };
  return (words.length > 0 ? decks.filter(matches) : [...decks]).sort(ORDERS[order].compare);
}
