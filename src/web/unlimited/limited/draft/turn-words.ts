import { placeOf } from '../../../../unlimited/limited/draft.ts';

/** "Pack 2, pick 5". */
export function turnInWords(turn: number): string {
  const { round, pick } = placeOf(turn);
  return `${round === 0 ? 'Leaders' : `Pack ${round}`}, pick ${pick + 1}`;
}
