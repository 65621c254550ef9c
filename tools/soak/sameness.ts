/** Comparing states and views, and saying where they part. */
import { BrokenInvariant } from './subject.ts';

const CONTEXT = 120;

export function expectSame(invariant: string, expected: unknown, actual: unknown): void {
  const [a = '', b = ''] = [expected, actual].map((value) => JSON.stringify(value));
  if (a === b) return;
  let i = 0;
  while (a[i] === b[i]) i++;
  const around = (text: string): string => text.slice(Math.max(0, i - CONTEXT), i + CONTEXT);
  throw new BrokenInvariant(`${invariant}\n  …${around(a)}\n  …${around(b)}`);
}

/**
 * Notes every value reachable from a state, and returns a function that names a field that has been altered since.
 * Objects with methods are the cards' abilities, which no game changes.
 */
export function watchForChange(state: unknown): () => string | undefined {
  const noted = new Map<object, unknown[]>();
  const pending = [state];
  for (const value of pending) {
    if (typeof value !== 'object' || value === null || noted.has(value)) continue;
    const parts = Object.values(value);
    noted.set(value, parts);
    if (!parts.some((part) => typeof part === 'function')) pending.push(...parts);
  }
  return () => {
    for (const [value, parts] of noted) {
      const now = Object.values(value);
      const index = now.findIndex((part, i) => !Object.is(part, parts[i]));
      if (index >= 0) return `"${Object.keys(value)[index]}" among ${Object.keys(value).slice(0, 6).join(', ')}`;
      if (now.length !== parts.length) return 'the length of a list';
    }
    return undefined;
  };
}
