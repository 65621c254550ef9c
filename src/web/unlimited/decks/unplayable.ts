import { listed } from '../../../core/text.ts';
import { isPlayable } from '../../../unlimited/catalogue.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { nameOf } from '../../../unlimited/decks/lookup.ts';
import { breachesOfPlay, type Leaders } from '../../../unlimited/decks/to-deck.ts';
import type { UnreadLine } from '../../../unlimited/decks/unread.ts';
import { unreadText } from './verdict.ts';

/** The cards that a game would need and Stardeck does not have yet. The sideboard takes no part. */
export const unplayableIn = ({ leaders, base, main }: DeckList): string[] =>
  [...leaders, ...(base ? [base] : []), ...main.map(({ id }) => id)].filter((id) => !isPlayable(id));

/** What would stop any game with this deck. */
export function obstaclesTo(list: DeckList, unread: readonly UnreadLine[] = [], leaders: Leaders = 1): string[] {
  const missing = unplayableIn(list).map((id) => `“${nameOf(id)}”`);
  const obstacles = breachesOfPlay(list, leaders).map(({ message }) => message);
  const lacking = unread.filter(({ section }) => section !== 'sideboard');
  if (lacking.length > 0) obstacles.unshift(`${unreadText(lacking)} Edit the deck to settle that.`);
  return missing.length > 0 ? [...obstacles, `Stardeck cannot play ${listed(missing, 'or')} yet.`] : obstacles;
}

export const isPlayableList = (list: DeckList): boolean => obstaclesTo(list).length === 0;
