/** The one reader behind the paste box, file drop and the command line. It recognises the form by itself. */
import { InputError } from '../../core/input-error.ts';
import { type DeckList, EMPTY_LIST } from './deck-list.ts';
import { assemble, type Picks } from './read/assemble.ts';
import { decode } from './read/decode.ts';
import type { ReadProblem } from './read/draft.ts';
import { readJson } from './read/json.ts';

export type { ReadProblem };

export const LARGEST_INPUT = 256 * 1024;

export interface Reading {
  /** All that could be read, even when there are errors. */
  readonly list: DeckList;
  readonly problems: readonly ReadProblem[];
}

export const errorsOf = ({ problems }: Reading): ReadProblem[] =>
  problems.filter(({ severity }) => severity === 'error');

/** Bad input is answered with problems, never with an exception. */
export function readDeck(input: string | Uint8Array, picks: Picks = new Map()): Reading {
  try {
    if (input.length > LARGEST_INPUT) throw new InputError('This is over 256 KB, which is too large for a deck list.');
    return assemble(readJson(decode(input)), picks);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { list: EMPTY_LIST, problems: [{ severity: 'error', message: error.message }] };
  }
}
