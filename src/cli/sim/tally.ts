/** Many games of anything, added up. Each game's seed comes from its number, so threads can share them out freely. */

export interface Outcome {
  /** Indexes into the report's `wins`: decks, seats or teams. Empty for a draw. */
  readonly winners: readonly number[];
  readonly firstPlayerWon: boolean;
  /** Summed over all games: `actions`, and whatever else the game reports. */
  readonly counts: Readonly<Record<string, number>>;
}

/** A game's part in a simulation. `plan` is plain data, since it is sent to every thread. */
export type Simulator<Plan> = (plan: Plan) => (game: number, seed: string) => Outcome;

export interface Failure {
  readonly game: number;
  readonly seed: string;
  readonly message: string;
}

export interface Tally {
  games: number;
  wins: number[];
  draws: number;
  errors: number;
  firstPlayerWins: number;
  counts: Record<string, number>;
  /** The first `FAILURES_KEPT` of the games that threw. */
  failures: Failure[];
}

/** Games `from` up to, but not including, `to`. */
export interface Batch {
  readonly seed: string;
  readonly sides: number;
  readonly from: number;
  readonly to: number;
}

const FAILURES_KEPT = 100;

export function emptyTally(sides: number): Tally {
  return { games: 0, wins: Array(sides).fill(0), draws: 0, errors: 0, firstPlayerWins: 0, counts: {}, failures: [] };
}

function addCounts(tally: Tally, counts: Outcome['counts']): void {
  for (const name in counts) tally.counts[name] = (tally.counts[name] ?? 0) + (counts[name] ?? 0);
}

export function playBatch(play: ReturnType<Simulator<unknown>>, batch: Batch): Tally {
  const tally = emptyTally(batch.sides);
  for (let game = batch.from; game < batch.to; game++) {
    const seed = `${batch.seed}:${game}`;
    tally.games++;
    try {
      const { winners, firstPlayerWon, counts } = play(game, seed);
      for (const side of winners) tally.wins[side] = (tally.wins[side] ?? 0) + 1;
      if (winners.length === 0) tally.draws++;
      if (firstPlayerWon) tally.firstPlayerWins++;
      addCounts(tally, counts);
    } catch (error) {
      if (tally.errors++ < FAILURES_KEPT) tally.failures.push({ game, seed, message: String(error) });
    }
  }
  return tally;
}

/** The sum is the same in whatever order the parts arrive. */
export function addTally(total: Tally, part: Tally): void {
  total.games += part.games;
  total.wins = total.wins.map((wins, side) => wins + (part.wins[side] ?? 0));
  total.draws += part.draws;
  total.errors += part.errors;
  total.firstPlayerWins += part.firstPlayerWins;
  addCounts(total, part.counts);
  total.failures = [...total.failures, ...part.failures].sort((a, b) => a.game - b.game).slice(0, FAILURES_KEPT);
}
