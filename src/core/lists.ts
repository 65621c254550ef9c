/** List operations for the rules' hot paths, where the built-in ones are slow. */

const NO_OBJECTS = [{}];
NO_OBJECTS.pop();

/**
 * An empty list for objects. V8 takes `[]` for a list of numbers until an object is put in, and code that has met
 * both kinds is slower. Use it for lists that are kept, copied or shared while still empty.
 */
export const emptyList = <T>(): T[] => NO_OBJECTS.slice() as T[];

export const NONE: readonly never[] = emptyList();

/** `flatMap`, which V8 runs about ten times slower than this. */
export function gather<T, U>(items: readonly T[], each: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const one of each(item)) all.push(one);
  return all;
}

/** Whether two lists match item for item. By default they must hold the very same items. */
export function areAlike<T>(
  one: readonly T[],
  other: readonly T[],
  isAlike: (one: T, other: T) => boolean = Object.is,
): boolean {
  if (one.length !== other.length) return false;
  for (let i = 0; i < one.length; i++) if (!isAlike(one[i] as T, other[i] as T)) return false;
  return true;
}

/** As `map`, whose lists are of another kind once it is optimized, which would slow every loop over them. */
export function copyEach<T, U>(originals: readonly T[], copy: (original: T, using: U) => T, using?: U): T[] {
  const items = originals.slice();
  for (let i = 0; i < items.length; i++) items[i] = copy(items[i] as T, using as U);
  return items;
}

/** How many there are of each item, by its number. It is all zeros between uses. */
const copies: number[] = [];

/** Sorts a list of items with small numbers, in which the same ones repeat, several times faster than `sort`. */
export function sortByNumber<T extends { readonly number: number }>(items: T[]): T[] {
  const kinds: T[] = [];
  for (let i = 0; i < items.length; i++) {
    const item = items[i] as T;
    const { number } = item;
    while (copies.length <= number) copies.push(0);
    const before = copies[number] as number;
    copies[number] = before + 1;
    if (before > 0) continue;
    let place = kinds.push(item) - 1;
    for (; place > 0 && (kinds[place - 1] as T).number > number; place--) kinds[place] = kinds[place - 1] as T;
    kinds[place] = item;
  }
  let next = 0;
  for (const kind of kinds) {
    for (let left = copies[kind.number] as number; left > 0; left--) items[next++] = kind;
    copies[kind.number] = 0;
  }
  return items;
}

/** Takes an item out of a list that holds it, most quickly from the end. */
export function remove<T>(items: T[], item: T): void {
  let i = items.length - 1;
  while (i > 0 && items[i] !== item) i--;
  for (; i < items.length - 1; i++) items[i] = items[i + 1] as T;
  items.pop();
}
