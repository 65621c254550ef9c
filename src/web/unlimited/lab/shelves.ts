/** Every deck that the lab can be asked about. */
import { useMemo } from 'react';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { starters } from '../../../unlimited/decks/starters.ts';
import type { UnreadLine } from '../../../unlimited/decks/unread.ts';
import { titleOf } from '../../../unlimited/decks/write.ts';
import { tournamentLists } from '../../../unlimited/field/tournament-lists.ts';
import { useLibrary } from '../decks/library/store.ts';
import { obstaclesTo } from '../decks/unplayable.ts';

export interface Candidate {
  readonly id: string;
  readonly name: string;
  readonly list: DeckList;
  readonly playable: boolean;
  /** Why it is not. */
  readonly obstacles: readonly string[];
}

function candidateOf({ id, list, unread }: { id: string; list: DeckList; unread?: readonly UnreadLine[] }): Candidate {
  const obstacles = obstaclesTo(list, unread);
  return { id, name: titleOf(list), list, obstacles, playable: obstacles.length === 0 };
}

export const STARTERS = starters.map(candidateOf).filter(({ playable }) => playable);
/** Newest first. */
export const TOURNAMENT = tournamentLists.toSorted((a, b) => b.month.localeCompare(a.month)).map(candidateOf);

export function useShelves(): { mine: readonly Candidate[]; all: readonly Candidate[] } {
  const { decks } = useLibrary();
  return useMemo(() => {
    const mine = decks.map(candidateOf);
    return { mine, all: [...mine, ...TOURNAMENT, ...STARTERS] };
  }, [decks]);
}

/** Two decks of one name are told apart by number. */
export const distinctNames = (candidates: readonly Candidate[]): string[] =>
  candidates.map(({ name }, place) => {
    const earlier = candidates.slice(0, place).filter((other) => other.name === name).length;
    return earlier > 0 ? `${name} (${earlier + 1})` : name;
  });
