/** The player's decks, kept in this browser and shared by its tabs. */
import { useSyncExternalStore } from 'react';
import { type DeckList, sizeOf } from '../../../../unlimited/decks/deck-list.ts';
import type { FormatId } from '../../../../unlimited/decks/formats.ts';
import { problemsOf } from '../../../../unlimited/decks/legality.ts';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import { randomHex } from '../../../kit/random-hex.ts';
import { missingFrom, readLibrary, type SavedDeck, writeLibrary } from './library-file.ts';

interface Library {
  /** The latest saved first. */
  readonly decks: readonly SavedDeck[];
  /** Why changes last only as long as the page. */
  readonly fault?: string;
}

const KEY = 'stardeck.decks';
const NOT_SAVED = 'Changes will be lost when this page closes, so make a backup.';

let library: Library | undefined;
/** What is stored could not be read, so it must not be written over. */
let sealed = false;
const listeners = new Set<() => void>();

function current(): Library {
  try {
    library ??= { decks: readLibrary(localStorage.getItem(KEY) ?? writeLibrary([])) };
  } catch (error) {
    sealed = true;
    library = {
      decks: [],
      fault: `The stored decks cannot be opened, and are left untouched. ${(error as Error).message} ${NOT_SAVED}`,
    };
  }
  return library;
}

function change(decks: readonly SavedDeck[]): void {
  const sorted = decks.toSorted((a, b) => b.savedAt - a.savedAt);
  try {
    if (!sealed) localStorage.setItem(KEY, writeLibrary(sorted));
    library = { ...(sealed && library), decks: sorted };
  } catch {
    library = { decks: sorted, fault: `This browser's storage is full. ${NOT_SAVED}` };
  }
  for (const listener of listeners) listener();
}

addEventListener('storage', ({ key }) => {
  if ((key !== KEY && key !== null) || library?.fault) return;
  library = undefined;
  for (const listener of listeners) listener();
});

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLibrary = (): Library => useSyncExternalStore(subscribe, current);

export const freshId = (): string => randomHex(5);

export function saveDeck(deck: Omit<SavedDeck, 'savedAt'>): void {
  change([{ ...deck, savedAt: Date.now() }, ...current().decks.filter(({ id }) => id !== deck.id)]);
}

const LARGEST_LIMITED_DECK = 40;

/** The format that it seems built for. A list does not say, and one with a suspended card must still be told so. */
export function formatFor(list: DeckList): FormatId {
  if (sizeOf(list.main) <= LARGEST_LIMITED_DECK && problemsOf(list, 'limited').length === 0) return 'limited';
  return problemsOf(list, 'premier').some(({ rule }) => rule === 'rotated') ? 'eternal' : 'premier';
}

/** Gives its id. */
export function addDeck(list: DeckList, unread: readonly string[] = []): string {
  const id = freshId();
  saveDeck({ id, format: formatFor(list), list: { ...list, name: titleOf(list) }, unread });
  return id;
}

export const deleteDeck = (id: string): void => change(current().decks.filter((deck) => deck.id !== id));

export const undeleteDeck = (deck: SavedDeck): void =>
  change([deck, ...current().decks.filter(({ id }) => id !== deck.id)]);

/** Gives the number of decks that were added. */
export function restoreDecks(backup: readonly SavedDeck[]): number {
  const missing = missingFrom(current().decks, backup, freshId);
  change([...current().decks, ...missing]);
  return missing.length;
}
