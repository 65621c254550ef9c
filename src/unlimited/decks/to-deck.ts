/** Between a list and the deck that a game takes. Only what Open refuses is refused: never rotation or a suspension. */
import { InputError } from '../../core/input-error.ts';
import type { Deck } from '../setup.ts';
import { copiesOf, type DeckList } from './deck-list.ts';
import { problemsOf } from './legality.ts';
import { errorsOf, type ReadOptions, readDeck } from './read-deck.ts';

const refusal = (problems: readonly { message: string }[]): InputError =>
  new InputError(problems.map(({ message }) => message).join('\n'));

/** Throws an `InputError` with a line for each cause. */
export function toDeck(list: DeckList): Deck {
  const problems = problemsOf(list, 'open');
  const [leader] = list.leaders;
  if (!leader || !list.base || problems.length > 0) throw refusal(problems);
  return { leader, base: list.base, cards: copiesOf(list.main) };
}

/** Reads a file or pasted text to play with. Throws an `InputError` with a line for each cause. */
export function loadDeck(input: string, options?: ReadOptions): { deck: Deck; list: DeckList; warnings: string[] } {
  const reading = readDeck(input, options);
  if (errorsOf(reading).length > 0) throw refusal(errorsOf(reading));
  return { deck: toDeck(reading.list), list: reading.list, warnings: reading.problems.map(({ message }) => message) };
}
