/** The cards that a player wants tried, in any form that a deck can be read from. */
import { InputError } from '../../core/input-error.ts';
import { today } from '../../unlimited/decks/days.ts';
import { countOf, type Entry } from '../../unlimited/decks/deck-list.ts';
import { ownCopyLimit } from '../../unlimited/decks/deck-rules.ts';
import { FORMATS } from '../../unlimited/decks/formats.ts';
import { poolBreach } from '../../unlimited/decks/legality.ts';
import { factsOf, nameOf } from '../../unlimited/decks/lookup.ts';
import { errorsOf, readDeck } from '../../unlimited/decks/read-deck.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { copiesIn } from './swaps.ts';

/** A deck whose cards are all of Premier's sets is taken to be meant for it, though one may have been suspended. */
function illegalIn({ leader, base, cards }: Deck, spares: readonly Entry[]): string[] {
  const breachOf = (id: string) => poolBreach(factsOf(id), 'premier', today());
  if ([leader, base, ...cards].some((id) => breachOf(id)?.rule === 'rotated')) return [];
  return spares.flatMap(({ id }) => breachOf(id) ?? []).map(({ message }) => `${message} It is tried all the same.`);
}

/** Keeps as many copies of each as the deck has room for. Throws `InputError`, with a line for each cause. */
export function readCandidates(text: string, deck: Deck): { spares: Entry[]; warnings: string[] } {
  const reading = readDeck(text);
  const errors = errorsOf(reading).map(({ message }) => message);
  if (errors.length > 0) throw new InputError(errors.join('\n'));
  const { leaders, base, main, sideboard } = reading.list;
  const warnings = reading.problems.map(({ message }) => message);
  for (const id of [...leaders, base ?? deck.base])
    if (id !== deck.leader && id !== deck.base)
      warnings.push(`${nameOf(id)} is left out: only deck cards are swapped.`);
  const spares = [...new Set([...main, ...sideboard].map(({ id }) => id))].flatMap((id) => {
    const room = Math.max(FORMATS.premier.mostCopies, ownCopyLimit(id)) - copiesIn(deck, id);
    if (room <= 0) warnings.push(`${nameOf(id)} is left out: the deck has all the copies that it may.`);
    return room > 0 ? { id, count: Math.min(room, countOf(main, id) + countOf(sideboard, id)) } : [];
  });
  if (spares.length === 0) throw new InputError([...warnings, 'There is no card to swap in.'].join('\n'));
  return { spares, warnings: [...warnings, ...illegalIn(deck, spares)] };
}
