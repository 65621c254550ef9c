/** List operations for the rules' hot paths, where the built-in ones are slow. */

/** `flatMap`, which V8 runs about ten times slower than this. */
export function gather<T, U>(items: readonly T[], each: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const one of each(item)) all.push(one);
  return all;
}

/** Takes an item out of a list that holds it, most quickly from the end. */
export function remove<T>(items: T[], item: T): void {
  let i = items.length - 1;
  while (i > 0 && items[i] !== item) i--;
  for (; i < items.length - 1; i++) items[i] = items[i + 1] as T;
  items.pop();
}
