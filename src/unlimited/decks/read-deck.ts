/** The one reader behind the paste box, file drop and the command line. It recognises the form by itself. */
import { InputError } from '../../core/input-error.ts';
import { type DeckList, EMPTY_LIST, LARGEST_INPUT } from './deck-list.ts';
import { assemble, type Picks, type ReadOptions } from './read/assemble.ts';
import type { ReadProblem } from './read/parsed-deck.ts';
import { plain } from './read/plain.ts';
import { recognise } from './read/recognise.ts';
import type { SiteLink } from './sites.ts';

export type { Picks, ReadOptions, ReadProblem };

/** A brief reading allows so many lines that name no card, for a title and notes above the list. */
const MOST_NOTES = 12;

export interface Reading {
  /** All that could be read, even when there are errors. */
  readonly list: DeckList;
  readonly problems: readonly ReadProblem[];
  /** The input was a link to a deck site. Fetch it and read the answer; until then it counts as an error. */
  readonly link?: SiteLink;
}

export const errorsOf = ({ problems }: Reading): ReadProblem[] =>
  problems.filter(({ severity }) => severity === 'error');

export const unreadable = (message: string): Reading => ({
  list: EMPTY_LIST,
  problems: [{ severity: 'error', message }],
});

/** Bad input is answered with problems, never with an exception. */
export function readDeck(input: string, options: ReadOptions = {}): Reading {
  try {
    if (input.length > LARGEST_INPUT) throw new InputError('This is over 256 KB, which is too large for a deck list.');
    const found = recognise(plain(input), options.brief ? MOST_NOTES : Infinity);
    if ('mentions' in found) return assemble(found, options);
    return { ...unreadable(`This is a link to ${found.site}, not a list. Paste the list instead.`), link: found };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return unreadable(error.message);
  }
}
