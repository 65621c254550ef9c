/** What the online pages keep in this browser between visits, beside the other set-ups. */
import { useSyncExternalStore } from 'react';
import { recallSetup, rememberSetup } from '../home/remembered.ts';

interface Remembered {
  /** As typed, until the server has it. */
  readonly name?: string | undefined;
  readonly game?: string;
  /** By game, and apart for its events. */
  readonly variants?: Readonly<Record<string, unknown>>;
  /** By game and owner. */
  readonly decks?: Readonly<Record<string, unknown>>;
  /** The place of the clock in the list. */
  readonly clock?: number;
  readonly three?: boolean;
  readonly listed?: boolean;
  readonly spectators?: boolean;
  readonly rated?: boolean;
  /** For each of the latest tables, the number of the last line of chat that was read. */
  readonly read?: Readonly<Record<string, number>>;
}

const KEY = 'online';
const TABLES_KEPT = 200;

const stored = (): Remembered => ({ ...(recallSetup(KEY) as object | undefined) });

let remembered = stored();
const listeners = new Set<() => void>();

export function remember(change: (before: Remembered) => Remembered): void {
  const before = stored();
  remembered = { ...before, ...change(before) };
  rememberSetup(KEY, remembered);
  for (const listener of listeners) listener();
}

export function markRead(table: string, line: number): void {
  if ((remembered.read?.[table] ?? 0) >= line) return;
  remember(({ read = {} }) => ({
    read: Object.fromEntries([...Object.entries(read), [table, line]].slice(-TABLES_KEPT)),
  }));
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useRemembered = (): Remembered => useSyncExternalStore(subscribe, () => remembered);
