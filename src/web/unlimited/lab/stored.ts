import { use, useSyncExternalStore } from 'react';
import { keep, recall } from './storage.ts';

/** A value that outlives its page and a reload. */
export class Stored<T> {
  value: T;
  /** False if the last change could not be stored. */
  isKept = true;
  readonly loaded: Promise<void>;
  private readonly key: string;
  private readonly listeners = new Set<() => void>();

  constructor(key: string, initial: T) {
    this.key = key;
    this.value = initial;
    this.loaded = recall<T>(key).then((stored) => {
      if (stored !== undefined) this.show(stored);
    });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** For a change that need not be stored. */
  show(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  async set(value: T): Promise<void> {
    this.show(value);
    this.isKept = await keep(this.key, value);
  }
}

export function useStored<T>(stored: Stored<T>): T {
  use(stored.loaded);
  return useSyncExternalStore(stored.subscribe, () => stored.value);
}
