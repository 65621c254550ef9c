/** What every simulation reports, whatever the game. */
import { type Rate, rateOf, rounded } from './rate.ts';
import type { Failure, Tally } from './tally.ts';

export interface Circumstances {
  readonly seed: string;
  /** Playing time, without start-up. */
  readonly seconds: number;
  /** It was stopped before all its games were played. */
  readonly interrupted: boolean;
}

export interface Report extends Circumstances {
  readonly games: number;
  /** What each entry of `wins` stands for. */
  readonly sides: readonly string[];
  readonly wins: readonly number[];
  /** Shares of the games that finished. */
  readonly winRates: readonly Rate[];
  readonly draws: number;
  readonly errors: number;
  readonly firstPlayerWins: number;
  readonly actions: number;
  readonly failures: readonly Failure[];
  readonly forfeits?: Tally['forfeits'];
}

export function reportOf(tally: Tally, sides: readonly string[], run: Circumstances): Report {
  const { games, wins, draws, errors, winsStarting, counts, failures, forfeits } = tally;
  return {
    games,
    sides,
    wins,
    winRates: wins.map((count) => rateOf(count, games - errors)),
    draws,
    errors,
    firstPlayerWins: winsStarting.reduce((sum, count) => sum + count, 0),
    actions: 0,
    ...counts,
    seconds: rounded(run.seconds),
    seed: run.seed,
    interrupted: run.interrupted,
    failures,
    ...(forfeits && { forfeits }),
  };
}
