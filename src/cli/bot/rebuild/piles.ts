import { Random } from '../../../core/random.ts';

/** `items` without one of each of `taken`. */
export function without(items: readonly string[], taken: readonly string[]): string[] {
  const rest = [...items];
  for (const item of taken) if (rest.includes(item)) rest.splice(rest.indexOf(item), 1);
  return rest;
}

export function shuffled<T>(items: readonly T[], seed: string): T[] {
  const copy = [...items];
  Random.from(seed).shuffle(copy);
  return copy;
}
