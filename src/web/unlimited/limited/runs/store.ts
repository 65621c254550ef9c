/** The runs kept in this browser, each under a key of its own, so that one that cannot be read harms no other. */
import { useSyncExternalStore } from 'react';
import { persistStorage } from '../../../kit/persist-storage.ts';
import { type Run, readRun } from './run.ts';

const PREFIX = 'stardeck.run.';

interface Runs {
  /** Newest first. */
  readonly runs: readonly Run[];
  /** The ids of those that are stored and cannot be read. They are left untouched. */
  readonly unreadable: readonly string[];
  /** The ids of those that storage would not take. They last as long as the page. */
  readonly unsaved: readonly string[];
}

const held = new Map<string, Run>();
const listeners = new Set<() => void>();
let known: Runs | undefined;

function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

function load(): Runs {
  const runs = [...held.values()];
  const unreadable: string[] = [];
  for (const id of storedIds().filter((each) => !held.has(each))) {
    try {
      runs.push(readRun(localStorage.getItem(PREFIX + id) ?? ''));
    } catch {
      unreadable.push(id);
    }
  }
  return { runs: runs.sort((a, b) => b.savedAt - a.savedAt), unreadable, unsaved: [...held.keys()] };
}

function current(): Runs {
  known ??= load();
  return known;
}

function tell(runs: Runs | undefined): void {
  known = runs;
  for (const listener of listeners) listener();
}

addEventListener('storage', ({ key }) => (key === null || key.startsWith(PREFIX)) && tell(undefined));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useRuns = (): Runs => useSyncExternalStore(subscribe, current);

export function saveRun(changed: Run): void {
  const run = { ...changed, savedAt: Date.now() };
  const { runs, unreadable } = current();
  try {
    localStorage.setItem(PREFIX + run.id, JSON.stringify(run));
    held.delete(run.id);
    persistStorage();
  } catch {
    held.set(run.id, run);
  }
  tell({ runs: [run, ...runs.filter(({ id }) => id !== run.id)], unreadable, unsaved: [...held.keys()] });
}

/** Changes the run as it is now, which after a wait may not be as it was. */
export function changeRun(id: string, change: (run: Run) => Run): void {
  const run = current().runs.find((each) => each.id === id);
  if (run) saveRun(change(run));
}

export function deleteRun(id: string): void {
  held.delete(id);
  if (storedIds().includes(id)) localStorage.removeItem(PREFIX + id);
  tell(undefined);
}
