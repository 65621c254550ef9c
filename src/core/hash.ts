/** Quick hashes, for telling options and positions apart within one search. Nothing may need one to outlast an update. */

/** Adds a whole number to a 32-bit hash. */
export function mix(hash: number, number: number): number {
  const stirred = Math.imul(hash ^ Math.imul(number + 0x3c6ef372, 0x9e3779b1), 0x85ebca6b);
  return stirred ^ (stirred >>> 15);
}

export function hashOfText(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

/** A hash spread over 44 bits, so that hundreds can be added exactly, in any order, and their sums seldom collide. */
export const widened = (hash: number): number => (hash >>> 0) + 2 ** 32 * (mix(hash, 1) & 0xfff);

const numbers = new WeakMap<object, number>();
let numbered = 0;

/** A number for an object that lives as long as the rules do, such as an ability. */
export function numberOf(thing: object): number {
  let number = numbers.get(thing);
  if (number === undefined) {
    number = ++numbered;
    numbers.set(thing, number);
  }
  return number;
}
