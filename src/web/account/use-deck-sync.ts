/** Keeps a signed-in player's decks merged with the server's, for as long as any page is open. */
import { useEffect, useSyncExternalStore } from 'react';
import { games } from '../games.ts';
import { ask, useConnection } from '../online/connection.ts';
import { readAgreed, writeAgreed } from './agreed-decks.ts';
import { type Agreed, type DeckServer, syncDecks } from './deck-sync.ts';

const KEY = 'stardeck.synced';
const AFTER_EDIT_MS = 1500;
const EVERY_MS = 30_000;
/** Keeps a large library within the server's limit on requests. */
const PACE_MS = 60;

const paced = <T>(answer: Promise<T>): Promise<T> =>
  answer.then((value) => new Promise((resolve) => setTimeout(resolve, PACE_MS, value)));

const server: DeckServer = {
  revisions: async () => new Map((await ask({ type: 'deck-revisions' })).revisions),
  get: async (id) => (await paced(ask({ type: 'get-decks', ids: [id] }))).decks[0],
  put: (deck) => paced(ask({ type: 'put-deck', ...deck })),
};

/** How the last merge went: the number of decks, or why it failed. */
let outcome: number | Error | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSyncOutcome = (): typeof outcome => useSyncExternalStore(subscribe, () => outcome);

/** The server keeps one shelf for an account, and only one game has decks. */
const loadShelf = async () =>
  Object.values(games)
    .find(({ deckShelf }) => deckShelf)
    ?.deckShelf?.();

async function merge(account: string): Promise<void> {
  try {
    const shelf = await loadShelf();
    if (!shelf) return;
    const agreed: Agreed = readAgreed(localStorage.getItem(KEY), account);
    await syncDecks(shelf, server, agreed).finally(() => localStorage.setItem(KEY, writeAgreed(agreed, account)));
    outcome = shelf.all()?.size ?? new Error('The decks in this browser cannot be read or saved.');
  } catch (error) {
    outcome = error as Error;
  }
  for (const listener of listeners) listener();
}

let turns = Promise.resolve();

export function useDeckSync(): void {
  const { status, guest } = useConnection();
  const account = status === 'online' && guest?.kind === 'account' ? guest.id : undefined;
  useEffect(() => {
    if (!account) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let hasEnded = false;
    const mergeIn = (ms: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        mergeIn(EVERY_MS);
        if (!document.hidden || ms < EVERY_MS) turns = turns.then(() => (hasEnded ? undefined : merge(account)));
      }, ms);
    };
    const now = (): void => mergeIn(0);
    const listening = loadShelf().then(
      (shelf) => shelf?.subscribe(() => mergeIn(AFTER_EDIT_MS)),
      () => undefined,
    );
    document.addEventListener('visibilitychange', now);
    now();
    return () => {
      hasEnded = true;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', now);
      void listening.then((stop) => stop?.());
    };
  }, [account]);
}
