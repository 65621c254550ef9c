import { useState } from 'react';

const kept = new Map<string, unknown>();

/** State that is still there on coming back from a replay. It ends with the tab, as the run does. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(kept.has(key) ? (kept.get(key) as T) : initial);
  const keep = (next: T): void => {
    kept.set(key, next);
    setValue(next);
  };
  return [value, keep];
}
