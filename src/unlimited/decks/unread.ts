/** Lines of an import that were not read as cards. They stay with the deck until the player settles them. */
import { factsById } from '../cards/all-facts.ts';
import { copiesOf, type DeckList, MOST_COPIES, withCopies } from './deck-list.ts';
import { factsOf } from './lookup.ts';
import type { Section } from './read/parsed-deck.ts';
import { errorsOf, type Reading, readDeck } from './read-deck.ts';

export interface UnreadLine {
  readonly text: string;
  /** Each is absent where the list did not say. */
  readonly count?: number | undefined;
  readonly section?: Section | undefined;
  /** The ids of the cards that it may mean. */
  readonly choices?: readonly string[] | undefined;
}

const isCount = (count = 0): boolean => Number.isInteger(count) && count > 0 && count <= MOST_COPIES;

export const unreadIn = (reading: Reading): UnreadLine[] =>
  errorsOf(reading).map(({ text, message, count, section, choices }) => ({
    text: text ?? message,
    count: isCount(count) ? count : undefined,
    section,
    choices,
  }));

/** What the line may mean once it is written as `text`. A count in the text replaces the line's own. */
export function reread(line: UnreadLine, text: string): UnreadLine & { choices: readonly string[] } {
  const known = line.choices?.filter((id) => factsById.has(id)) ?? [];
  if (text === line.text && known.length > 0) return { ...line, choices: known };
  const reading = readDeck(text);
  const { leaders, base, main, sideboard } = reading.list;
  const cards = [...leaders, ...(base ? [base] : []), ...copiesOf([...main, ...sideboard])];
  const [unread] = unreadIn(reading);
  const count = unread?.count ?? cards.length;
  return {
    ...line,
    text,
    count: isCount(count) && /^\d+[ x]|x ?\d+$/i.test(text.trim()) ? count : line.count,
    choices: unread?.choices ?? [...new Set(cards)],
  };
}

/** The list with the card that the line meant, where the line stood. */
export function withSettled(list: DeckList, { count = 1, section }: UnreadLine, id: string): DeckList {
  const { type } = factsOf(id);
  if (section === 'sideboard') return withCopies(list, 'sideboard', id, count);
  if (type === 'base') return { ...list, base: id };
  if (type !== 'leader') return withCopies(list, 'main', id, count);
  return { ...list, leaders: [...new Set([...list.leaders.slice(0, 1), id])] };
}
