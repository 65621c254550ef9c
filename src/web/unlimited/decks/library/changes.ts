/** What deleting, bringing back and restoring do to a library. None of them loses an edit. */
import { LONGEST_NAME } from '../../../../unlimited/decks/deck-list.ts';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import { dateText } from '../../../kit/date-text.ts';
import type { DeletedDeck, Library, SavedDeck } from './library-file.ts';

export const MOST_DELETED = 50;

export const contentOf = ({ list, format }: SavedDeck): string =>
  JSON.stringify([format, list.name, list.leaders, list.base, list.main, list.sideboard]);

/** Named after its date, to tell it from the deck that has its name now. */
function dated(deck: SavedDeck): SavedDeck {
  const suffix = ` (as of ${dateText(deck.savedAt)})`;
  return { ...deck, list: { ...deck.list, name: titleOf(deck.list).slice(0, LONGEST_NAME - suffix.length) + suffix } };
}

function beside(decks: readonly SavedDeck[], deck: SavedDeck, freshId: () => string): SavedDeck[] {
  const named = decks.some(({ list }) => titleOf(list) === titleOf(deck.list)) ? dated(deck) : deck;
  return [...decks, decks.some(({ id }) => id === deck.id) ? { ...named, id: freshId() } : named];
}

export function withDeleted({ decks, deleted }: Library, id: string, deletedAt: number): Library {
  const gone = decks.filter((deck) => deck.id === id).map((deck) => ({ ...deck, deletedAt }));
  return { decks: decks.filter((deck) => deck.id !== id), deleted: [...gone, ...deleted].slice(0, MOST_DELETED) };
}

export function withoutDeleted({ decks, deleted }: Library, { id, deletedAt }: DeletedDeck): Library {
  return { decks, deleted: deleted.filter((deck) => deck.id !== id || deck.deletedAt !== deletedAt) };
}

export function withUndeleted(library: Library, gone: DeletedDeck, freshId: () => string): Library {
  const { deletedAt: _, ...deck } = gone;
  return { ...withoutDeleted(library, gone), decks: beside(library.decks, deck, freshId) };
}

/** Adds the decks that the library lacks. One that has changed since comes back beside its newer self. */
export function withRestored(library: Library, backup: readonly SavedDeck[], freshId: () => string): Library {
  const held = new Set(library.decks.map(contentOf));
  const missing = backup.filter((deck) => !held.has(contentOf(deck)) && !held.has(contentOf(dated(deck))));
  const back = new Set(missing.map(contentOf));
  return {
    decks: missing.reduce((decks, deck) => beside(decks, deck, freshId), library.decks),
    deleted: library.deleted.filter((deck) => !back.has(contentOf(deck))),
  };
}

/** Puts another device's deck in the place of this one's. With `freshId`, this one's stays beside it, named after its date. */
export function withReplaced({ decks, deleted }: Library, deck: SavedDeck, freshId?: () => string): Library {
  const others = [deck, ...decks.filter(({ id }) => id !== deck.id)];
  const own = decks.find(({ id }) => id === deck.id);
  return { decks: own && freshId ? beside(others, own, freshId) : others, deleted };
}
