/** From a list to the deck that a game takes. Only what would stop any game is refused: legality is another question. */
import { InputError } from '../../core/input-error.ts';
import type { Deck } from '../setup.ts';
import { copiesOf, type DeckList, sizeOf } from './deck-list.ts';
import { factsOf } from './lookup.ts';
import { errorsOf, readDeck } from './read-deck.ts';

/** Throws an `InputError` with a line for each cause. */
export function toDeck(list: DeckList): Deck {
  const [leader, second] = list.leaders;
  const { base } = list;
  for (const { id } of list.main) factsOf(id);
  if (!leader) throw new InputError('The deck has no leader.');
  if (second) throw new InputError('The deck has two leaders, which only Twin Suns allows.');
  if (!base) throw new InputError('The deck has no base.');
  if (sizeOf(list.main) < 30)
    throw new InputError(`The deck is too small: it has ${sizeOf(list.main)} cards and needs at least 30.`);
  return { leader, base, cards: copiesOf(list.main) };
}

/** Reads a file or pasted text to play with. Throws an `InputError` with a line for each cause. */
export function loadDeck(input: string | Uint8Array): { deck: Deck; list: DeckList; warnings: string[] } {
  const reading = readDeck(input);
  const errors = errorsOf(reading);
  if (errors.length > 0) throw new InputError(errors.map(({ message }) => message).join('\n'));
  return { deck: toDeck(reading.list), list: reading.list, warnings: reading.problems.map(({ message }) => message) };
}
