import { counted } from '../../../core/text.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { FORMATS, type FormatId } from '../../../unlimited/decks/formats.ts';
import { problemsOf } from '../../../unlimited/decks/legality.ts';
import type { UnreadLine } from '../../../unlimited/decks/unread.ts';

export interface Verdict {
  readonly words: string;
  /** Empty for a legal deck. */
  readonly problems: readonly string[];
}

export const unreadText = (unread: readonly UnreadLine[]): string =>
  `It lacks ${counted(unread.length, 'line')} that the import could not read.`;

/** A deck with unread lines is not the player's deck yet, so it is never called legal. */
export function verdictOn(list: DeckList, format: FormatId, unread: readonly UnreadLine[] = []): Verdict {
  const problems = problemsOf(list, format).map(({ message }) => message);
  if (unread.length > 0) return { words: 'Incomplete', problems: [unreadText(unread), ...problems] };
  return { words: `${problems.length > 0 ? 'Not legal' : 'Legal'} in ${FORMATS[format].name}`, problems };
}
