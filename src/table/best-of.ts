/** The score of a match between two players. A drawn game counts for neither. */
import type { Result, Seat } from '../core/rules.ts';

export interface Score {
  /** For each seat. */
  readonly wins: readonly number[];
  readonly winner: Seat | undefined;
  /** The last player to have lost a game chooses who starts the next. */
  readonly chooser: Seat | undefined;
}

export function scoreOfMatch(results: readonly Pick<Result, 'winners'>[], bestOf = 3): Score {
  const winners = results.flatMap(({ winners }) => (winners.length === 1 ? winners : []));
  const wins = [0, 1].map((seat) => winners.filter((winner) => winner === seat).length);
  const last = winners.at(-1);
  return {
    wins,
    winner: [0, 1].find((seat) => 2 * (wins[seat] ?? 0) > bestOf),
    chooser: last === undefined ? last : 1 - last,
  };
}
