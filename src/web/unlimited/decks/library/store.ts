/** The player's decks, kept in this browser and shared by its tabs. */
import { useSyncExternalStore } from 'react';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import type { FormatId } from '../../../../unlimited/decks/formats.ts';
import { likelyFormat } from '../../../../unlimited/decks/likely-format.ts';
import type { UnreadLine } from '../../../../unlimited/decks/unread.ts';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import { persistStorage } from '../../../kit/persist-storage.ts';
import { randomHex } from '../../../kit/random-hex.ts';
import { withDeleted, withoutDeleted, withRestored, withUndeleted } from './changes.ts';
import { type DeletedDeck, type Library, readLibrary, type SavedDeck, writeLibrary } from './library-file.ts';

interface OpenLibrary extends Library {
  /** Why changes last only as long as the page. */
  readonly fault?: string;
}

const EMPTY: Library = { decks: [], deleted: [] };
const KEY = 'stardeck.decks';
const NOT_SAVED = 'Changes will be lost when this page closes, so make a backup.';

let library: OpenLibrary | undefined;
/** What is stored could not be read, so it must not be written over. */
let sealed = false;
const listeners = new Set<() => void>();

export function current(): OpenLibrary {
  try {
    library ??= readLibrary(localStorage.getItem(KEY) ?? writeLibrary(EMPTY));
  } catch (error) {
    sealed = true;
    library = {
      ...EMPTY,
      fault: `The stored decks cannot be opened, and are left untouched. ${(error as Error).message} ${NOT_SAVED}`,
    };
  }
  return library;
}

export function change({ decks, deleted }: Library): void {
  const changed = { decks: [...decks].sort((a, b) => b.savedAt - a.savedAt), deleted };
  try {
    if (!sealed) localStorage.setItem(KEY, writeLibrary(changed));
    library = { ...(sealed && library), ...changed };
    persistStorage();
  } catch {
    library = { ...changed, fault: `This browser's storage is full. ${NOT_SAVED}` };
  }
  for (const listener of listeners) listener();
}

addEventListener('storage', ({ key }) => {
  if ((key !== KEY && key !== null) || library?.fault) return;
  library = undefined;
  for (const listener of listeners) listener();
});

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLibrary = (): OpenLibrary => useSyncExternalStore(subscribe, current);

export const freshId = (): string => randomHex(5);

export function saveDeck(deck: Omit<SavedDeck, 'savedAt'>): void {
  const { decks, deleted } = current();
  change({ decks: [{ ...deck, savedAt: Date.now() }, ...decks.filter(({ id }) => id !== deck.id)], deleted });
}

/** Gives its id. */
export function addDeck(
  list: DeckList,
  format: FormatId = likelyFormat(list),
  unread: readonly UnreadLine[] = [],
): string {
  const id = freshId();
  saveDeck({ id, format, list: { ...list, name: titleOf(list) }, unread });
  return id;
}

export const deleteDeck = (id: string): void => change(withDeleted(current(), id, Date.now()));
export const undeleteDeck = (deck: DeletedDeck): void => change(withUndeleted(current(), deck, freshId));
export const deleteForGood = (deck: DeletedDeck): void => change(withoutDeleted(current(), deck));

/** Gives the number of decks that were added. */
export function restoreDecks(backup: readonly SavedDeck[]): number {
  const before = current();
  change(withRestored(before, backup, freshId));
  return current().decks.length - before.decks.length;
}
