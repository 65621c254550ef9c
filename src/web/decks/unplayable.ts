import type { DeckList } from '../../unlimited/decks/deck-list.ts';
import { problemsOf } from '../../unlimited/decks/legality.ts';

/** What would stop any game with this deck. */
export function obstaclesTo(list: DeckList): string[] {
  return problemsOf(list, 'open').map(({ message }) => message);
}

export const isPlayableList = (list: DeckList): boolean => obstaclesTo(list).length === 0;
