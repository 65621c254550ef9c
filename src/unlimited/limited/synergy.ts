/** Whether a card and a deck's leader or base ask for one another, by a trait that one names and the other has. */
import { definitionOf } from '../cards/pool.ts';
import { factsOf } from '../decks/lookup.ts';
import type { Command } from '../decks/statistics.ts';
import { profileOf } from '../profile.ts';

const wordsById = new Map<string, ReadonlySet<string>>();

/** The words in a card's profile, other than of what it does to enemies. Traits are among them. */
function wordsOf(id: string): ReadonlySet<string> {
  let words = wordsById.get(id);
  if (!words) {
    const definition = definitionOf(id);
    const clauses = definition ? [definition.front, definition.back].flatMap(profileOf) : [];
    const all = clauses.flatMap(({ to, about, grantedTo, conditions, details }) => [
      ...[to, about, grantedTo].flatMap((each) => (each && each.side !== 'enemy' ? each.filters : [])),
      ...conditions,
      ...details,
    ]);
    words = new Set(all.filter((word) => !word.startsWith('not:')).flatMap((word) => word.split(':')));
    wordsById.set(id, words);
  }
  return words;
}

const names = (id: string, other: string): boolean => factsOf(other).traits.some((trait) => wordsOf(id).has(trait));

export const hasSynergy = (id: string, { leaders, base }: Command): boolean =>
  [...leaders, ...(base ? [base] : [])].some((head) => names(head, id) || names(id, head));
