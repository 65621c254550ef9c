/** What every form of deck file is first read into: the cards that it mentions, not yet looked up. */
import { InputError } from '../../../core/input-error.ts';
import { MOST_CARDS, type Pile } from '../deck-list.ts';

export type Section = 'leader' | 'base' | Pile;

export interface Line {
  readonly raw: string;
  /** Without the spaces around it. */
  readonly text: string;
  readonly line: number;
}

export interface Mention {
  /** The line or entry as it was written. */
  readonly text: string;
  readonly line?: number;
  readonly count: number;
  /** Undefined where the file does not say, so that the card's type decides. */
  readonly section: Section | undefined;
  /** A name, or a lone card number. */
  readonly name: string;
  /** Card numbers and a set given beside the name. */
  readonly codes?: readonly string[];
  readonly set?: string;
}

export interface ReadProblem {
  /** After an error the list is not what the player meant; after a warning it probably is. */
  readonly severity: 'error' | 'warning';
  /** A whole sentence, with the line's number if it has one. */
  readonly message: string;
  readonly line?: number;
  /** What was written, and the key under which `picks` settles it. */
  readonly text?: string;
  /** How many copies were meant, and where, if the line says. */
  readonly count?: number;
  readonly section?: Section;
  /** The ids of the cards that it may mean. */
  readonly choices?: readonly string[];
}

export interface ParsedDeck {
  name?: string;
  author?: string;
  readonly mentions: Mention[];
  readonly problems: ReadProblem[];
}

export const notADeck = (because: string): InputError =>
  new InputError(`${NOT_A_DECK}: ${because}. Keep one leader, one base and the cards that go with them.`);

export const tooManyCards = (): InputError => notADeck(`it has more than ${MOST_CARDS} cards`);

export const NOT_A_DECK = 'This looks like a collection or a sealed pool, not a deck';

export const quoted = (text: string): string =>
  `"${(text.length > 80 ? `${text.slice(0, 80)}…` : text).replace(/\p{Cc}/gu, ' ')}"`;

export function problemAt(
  severity: ReadProblem['severity'],
  { text, line, count, section }: Pick<Mention, 'text'> & Partial<Mention>,
  complaint: string,
): ReadProblem {
  const message = `${line ? `Line ${line}: ` : ''}${quoted(text)} ${complaint}`;
  return {
    severity,
    message,
    text,
    ...(line ? { line } : {}),
    ...(count ? { count } : {}),
    ...(section && { section }),
  };
}
