/** The challenges that have been won in this browser. docs/storage.md describes the stored form. */
import { useEffect, useRef } from 'react';
import type { RealmsView } from '../../realms/view/shapes.ts';

/** The quickest win with so many players against one boss at one difficulty. */
export interface Victory {
  readonly challenge: string;
  readonly difficulty: string;
  readonly players: number;
  readonly rounds: number;
}

const KEY = 'stardeck.challenges';
const VERSION = 1;

const isVictory = (entry: Partial<Record<keyof Victory, unknown>> | null): entry is Victory =>
  typeof entry?.challenge === 'string' &&
  typeof entry.difficulty === 'string' &&
  Number.isInteger(entry.players) &&
  Number.isInteger(entry.rounds);

/** Whatever is unreadable counts as not won. */
export function readVictories(stored: string | null): Victory[] {
  try {
    return JSON.parse(stored ?? '').victories.filter(isVictory);
  } catch {
    return [];
  }
}

export function withVictory(victories: readonly Victory[], won: Victory): readonly Victory[] {
  const isAlike = ({ challenge, difficulty, players }: Victory): boolean =>
    challenge === won.challenge && difficulty === won.difficulty && players === won.players;
  if (victories.some((victory) => isAlike(victory) && victory.rounds <= won.rounds)) return victories;
  return [...victories.filter((victory) => !isAlike(victory)), won];
}

/** Stands in where storage is forbidden, for as long as the page lasts. */
let unsaved: readonly Victory[] | undefined;

export function currentVictories(): readonly Victory[] {
  try {
    return unsaved ?? readVictories(localStorage.getItem(KEY));
  } catch {
    return [];
  }
}

function record(won: Victory): void {
  const victories = withVictory(currentVictories(), won);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, victories }));
  } catch {
    unsaved = victories;
  }
}

/** Only a player is ever asked anything, so a win that is watched or replayed does not count. */
export function useVictoryRecord({ boss, players, round }: RealmsView, isAsked: boolean): void {
  const hasPlayed = useRef(false);
  useEffect(() => {
    hasPlayed.current ||= isAsked;
    if (!hasPlayed.current || boss?.authority !== 0) return;
    record({ challenge: boss.card, difficulty: boss.difficulty, players: players.length, rounds: round });
  }, [boss, isAsked, players.length, round]);
}
