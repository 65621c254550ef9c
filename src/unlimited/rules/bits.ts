/** V8 keeps integers of up to 31 bits unboxed everywhere, and one of those is the sign. */
const MOST_BITS = 30;

/** One bit for each name, in order. */
export function bitsOf<const Name extends string>(...names: Name[]): Readonly<Record<Name, number>> {
  if (names.length > MOST_BITS) throw new Error(`A mask holds ${MOST_BITS} names, not ${names.length}`);
  return Object.fromEntries(names.map((name, i) => [name, 1 << i])) as Record<Name, number>;
}
