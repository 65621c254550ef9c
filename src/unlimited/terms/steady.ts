/**
 * Which tests and changes are steady: they depend only on which cards are in play, where, whose and what they are,
 * and not on damage, readiness, an attack, a pile or what has happened. While every constant ability is steady, the
 * rules skip most refreshes. Functions are marked, not terms, so a term that replaces a part loses the mark with it.
 * Leaving one unmarked costs only time.
 */
const marked = new WeakSet<object>();

export const isSteady = (part: object): boolean => marked.has(part);

/** Marks a function as steady, provided that the functions which it calls are. */
export function steady<F extends object>(part: F, ...calls: readonly object[]): F {
  if (calls.every(isSteady)) marked.add(part);
  return part;
}
