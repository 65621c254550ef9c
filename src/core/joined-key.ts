/** The keys of options are made and compared at every question, so each is made only once. */
import { at } from './at.ts';

type Part = string | number;

const made = new Map<Part, Map<Part, string>>();

/** V8 keeps one copy of a property's name, and so can compare two without reading them. */
const interned = (text: string): string => at(Object.keys({ [text]: true }), 0);

/** `head:tail`. Both must come from a fixed stock, such as kinds, seats and card ids. */
export function joinedKey(head: Part, tail: Part): string {
  const keys = made.get(head) ?? (made.set(head, new Map()).get(head) as Map<Part, string>);
  return keys.get(tail) ?? (keys.set(tail, interned(`${head}:${tail}`)).get(tail) as string);
}
