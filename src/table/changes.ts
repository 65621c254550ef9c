/**
 * The difference between two JSON values, as a tree that mirrors them. A record holds one for every step, so
 * size matters: JSON Patch repeats a full path for each leaf, and takes about three times the room.
 *
 *   [value] replaces     [] removes     [start, count, ...items] splices a list     { key: change } descends
 */
export type Change = readonly unknown[] | { readonly [key: string]: Change };

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `undefined` when the two are equal as JSON. */
export function changeBetween(before: unknown, after: unknown): Change | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (Array.isArray(before) && Array.isArray(after)) {
    return before.length === after.length ? changedItems(before, after) : splice(before, after);
  }
  return isFields(before) && isFields(after) ? changedFields(before, after) : [after];
}

type Changes = Record<string, Change> | undefined;

function noted(changes: Changes, key: string | number, change: Change | undefined): Changes {
  if (!change) return changes;
  const all = changes ?? {};
  all[key] = change;
  return all;
}

function changedItems(before: readonly unknown[], after: readonly unknown[]): Changes {
  let changes: Changes;
  for (let i = 0; i < after.length; i++)
    if (before[i] !== after[i]) changes = noted(changes, i, changeBetween(before[i], after[i]));
  return changes;
}

function changedFields(before: Fields, after: Fields): Changes {
  let changes: Changes;
  let unmatched = 0;
  for (const key in before) if (before[key] !== undefined) unmatched++;
  for (const key in after) {
    const old = before[key];
    if (old !== undefined) unmatched--;
    // Nearly all fields are equal, and a server compares hundreds for each move.
    if (old !== after[key]) changes = noted(changes, key, changeBetween(old, after[key]));
  }
  if (unmatched === 0) return changes;
  for (const key in before) if (before[key] !== undefined && !(key in after)) changes = noted(changes, key, []);
  return changes;
}

function splice(before: readonly unknown[], after: readonly unknown[]): Change {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && !changeBetween(before[head], after[head])) head++;
  let tail = 0;
  while (head + tail < shorter && !changeBetween(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return [head, before.length - head - tail, ...after.slice(head, after.length - tail)];
}

/** Leaves `before` as it is, and shares with it whatever did not change. */
export function withChange(before: unknown, change: Change | undefined): unknown {
  if (!change) return before;
  if (Array.isArray(change)) {
    if (change.length < 2) return change[0];
    const [start, count, ...items] = change;
    return (before as unknown[]).toSpliced(start, count, ...items);
  }
  const changes = change as Readonly<Record<string, Change>>;
  if (Array.isArray(before)) return before.map((item, index) => withChange(item, changes[index]));
  const after: Record<string, unknown> = { ...(before as Fields) };
  for (const key in changes) {
    const isOwn = Object.hasOwn(after, key);
    const value = withChange(isOwn ? after[key] : undefined, changes[key]);
    if (value === undefined) delete after[key];
    else if (isOwn) after[key] = value;
    // Assigning to a new field called `__proto__` would set the prototype.
    else Object.defineProperty(after, key, { value, enumerable: true, writable: true, configurable: true });
  }
  return after;
}

/** A field takes about this many times the room and time of a list's item. */
const FIELD_WEIGHT = 5;

/** How many items `withChange` would copy, found without copying them. */
export function copiedBy(before: unknown, change: Change | undefined): number {
  if (!change || typeof before !== 'object' || before === null) return 0;
  const own = Array.isArray(before) ? before.length : Object.keys(before).length * FIELD_WEIGHT;
  if (Array.isArray(change)) return change.length < 2 ? 0 : own;
  return Object.entries(change as Record<string, Change>).reduce(
    (sum, [key, inner]) => sum + copiedBy((before as Fields)[key], inner),
    own,
  );
}
