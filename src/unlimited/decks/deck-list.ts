/** A deck as a player keeps it: perhaps unfinished, perhaps illegal. Cards are named by id, never by printing. */

export interface Entry {
  readonly id: string;
  readonly count: number;
}

export type Pile = 'main' | 'sideboard';

export interface DeckList {
  /** Empty when the list came without one. */
  readonly name: string;
  readonly author?: string;
  /** Two for Twin Suns. */
  readonly leaders: readonly string[];
  readonly base?: string;
  /** Each card stands once in a pile. */
  readonly main: readonly Entry[];
  readonly sideboard: readonly Entry[];
}

export const EMPTY_LIST: DeckList = { name: '', leaders: [], main: [], sideboard: [] };

/** Limits of any list, far above those of any format. */
export const MOST_COPIES = 99;
export const MOST_CARDS = 1000;
export const LONGEST_NAME = 120;
export const LARGEST_INPUT = 256 * 1024;

/** The most cards that a game takes in one deck. The rules set no limit. */
export const LARGEST_DECK = 500;

export const sizeOf = (entries: readonly Entry[]): number => entries.reduce((sum, { count }) => sum + count, 0);

export const countOf = (entries: readonly Entry[], id: string): number =>
  entries.find((entry) => entry.id === id)?.count ?? 0;

/** One id for each copy. */
export const copiesOf = (entries: readonly Entry[]): string[] =>
  entries.flatMap(({ id, count }) => Array<string>(count).fill(id));

/** The list with copies of a card added to a pile, or taken from it when `change` is negative. */
export function withCopies(list: DeckList, pile: Pile, id: string, change: number): DeckList {
  const before = countOf(list[pile], id);
  const room = MOST_CARDS - sizeOf(list.main) - sizeOf(list.sideboard);
  const count = Math.min(before + Math.min(change, room), MOST_COPIES);
  const entries =
    before > 0 ? list[pile].map((entry) => (entry.id === id ? { id, count } : entry)) : [...list[pile], { id, count }];
  return { ...list, [pile]: entries.filter((entry) => entry.count > 0) };
}
