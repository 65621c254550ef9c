/** Between a list and the deck that a game takes. Only what Open refuses is refused: never rotation or a suspension. */
import { InputError } from '../../core/input-error.ts';
import type { Deck } from '../setup.ts';
import { copiesOf, type DeckList } from './deck-list.ts';
import { type Breach, leaderCountFault, problemsOf } from './legality.ts';
import { errorsOf, type ReadOptions, readDeck } from './read-deck.ts';

const refusal = (problems: readonly { message: string }[]): InputError =>
  new InputError(problems.map(({ message }) => message).join('\n'));

/** How many leaders the game takes. With `either`, as many as the list has. */
export type Leaders = 1 | 2 | 'either';

/** Why no game could be played with the list: what Open refuses, for that many leaders. */
export function breachesOfPlay(list: DeckList, leaders: Leaders = 1): Breach[] {
  const message = leaderCountFault(list.leaders, leaders !== 'either' ? leaders : list.leaders.length > 1 ? 2 : 1);
  const others = problemsOf(list, 'open').filter(({ rule }) => rule !== 'leader');
  return message ? [{ rule: 'leader', message }, ...others] : others;
}

/** Throws an `InputError` with a line for each cause. */
export function deckFor(list: DeckList, leaders: Leaders): Deck {
  const problems = breachesOfPlay(list, leaders);
  const [leader, secondLeader] = list.leaders;
  if (!leader || !list.base || problems.length > 0) throw refusal(problems);
  return { leader, ...(secondLeader && { secondLeader }), base: list.base, cards: copiesOf(list.main) };
}

export const toDeck = (list: DeckList): Deck => deckFor(list, 1);

/** Reads a file or pasted text to play with. Throws an `InputError` with a line for each cause. */
export function loadDeck(
  input: string,
  options: ReadOptions & { readonly leaders?: Leaders } = {},
): { deck: Deck; list: DeckList; warnings: string[] } {
  const reading = readDeck(input, options);
  if (errorsOf(reading).length > 0) throw refusal(errorsOf(reading));
  const { list, problems } = reading;
  return { deck: deckFor(list, options.leaders ?? 1), list, warnings: problems.map(({ message }) => message) };
}
