/** Many games of anything, added up. A game depends only on the run's seed and its number, so any thread may play it. */
import { at } from '../core/at.ts';
import type { playOut } from '../core/playout.ts';

/** What became of one card, in a game or in many. */
export interface CardUse {
  /** Copies that reached the hand, and how many of those were played and resourced. */
  seen: number;
  played: number;
  resourced: number;
  /** Games with a copy among the first cards of the deck, however long they lasted, and how many of those were won. */
  early: number;
  earlyWins: number;
}

export const noUse = (): CardUse => ({ seen: 0, played: 0, resourced: 0, early: 0, earlyWins: 0 });

export interface Outcome {
  /** Sides: decks, seats or teams. Empty for a draw. */
  readonly winners: readonly number[];
  /** The side that started. */
  readonly first: number;
  /** The side in each seat, where that changes from game to game. */
  readonly seated?: readonly number[];
  /** Summed over all games: `actions`, and whatever else the game reports. */
  readonly counts: Readonly<Record<string, number>>;
  /** For each side, the ids of the cards that reached its hand, each once. */
  readonly drawn?: readonly Iterable<string>[] | undefined;
  /** For each side, by card id, if the plan asked for that. */
  readonly uses?: readonly Readonly<Record<string, CardUse>>[] | undefined;
  /** How each agent that lost by a fault of its own did so. */
  readonly forfeits?: readonly string[];
}

/** A game's part in a simulation. `plan` is plain data, since it is sent to every thread. `host` plays each game. */
export type Simulator<Plan> = (plan: Plan, host?: typeof playOut) => (game: number, seed: string) => Outcome;

export interface Failure {
  readonly game: number;
  readonly seed: string;
  readonly message: string;
}

export interface Score {
  games: number;
  wins: number;
}

export interface ListedGame extends Omit<Outcome, 'drawn' | 'uses' | 'forfeits' | 'seated'> {
  readonly game: number;
}

/** `wins`, `starts`, `winsStarting` and `drawn` have an entry for each side. */
export interface Tally {
  games: number;
  wins: number[];
  draws: number;
  errors: number;
  /** The finished games that the side started, and how many of those it won. */
  starts: number[];
  winsStarting: number[];
  /** By card id, the games in which the side drew that card. */
  drawn: Record<string, Score>[];
  uses?: Record<string, CardUse>[];
  counts: Record<string, number>;
  /** The first `FAILURES_KEPT` of the games that threw. */
  failures: Failure[];
  /** How often an agent lost by a fault of its own, and the first `FAILURES_KEPT` of those. Absent if never. */
  forfeits?: { count: number; first: Failure[] };
  /** Every finished game, in no order, if the batch asked for that. */
  listed?: ListedGame[];
}

/** Games `from` up to, but not including, `to`. */
export interface Batch {
  readonly seed: string;
  readonly sides: number;
  readonly from: number;
  readonly to: number;
  readonly listed?: boolean | undefined;
}

const FAILURES_KEPT = 100;

export function emptyTally(sides: number, listed = false): Tally {
  const zeros = (): number[] => Array(sides).fill(0);
  const drawn = zeros().map(() => ({}));
  return {
    games: 0,
    wins: zeros(),
    draws: 0,
    errors: 0,
    starts: zeros(),
    winsStarting: zeros(),
    drawn,
    counts: {},
    failures: [],
    ...(listed && { listed: [] }),
  };
}

function addAt(numbers: number[], index: number, amount: number): void {
  numbers[index] = at(numbers, index) + amount;
}

function addCounts(tally: Tally, counts: Outcome['counts']): void {
  for (const name in counts) tally.counts[name] = (tally.counts[name] ?? 0) + (counts[name] ?? 0);
}

function addScore(scores: Record<string, Score>, id: string, games: number, wins: number): void {
  const score = scores[id];
  if (score) {
    score.games += games;
    score.wins += wins;
  } else scores[id] = { games, wins };
}

function addUses(tally: Tally, side: number, uses: Readonly<Record<string, CardUse>>): void {
  tally.uses ??= tally.wins.map(() => ({}));
  const totals = at(tally.uses, side);
  for (const [id, use] of Object.entries(uses)) {
    const total = totals[id] ?? noUse();
    for (const name of Object.keys(total) as (keyof CardUse)[]) total[name] += use[name];
    totals[id] = total;
  }
}

function addOutcome(tally: Tally, game: number, { winners, first, counts, drawn, uses }: Outcome): void {
  if (uses) for (const [side, each] of uses.entries()) addUses(tally, side, each);
  tally.listed?.push({ game, winners, first, counts });
  for (const side of winners) addAt(tally.wins, side, 1);
  if (winners.length === 0) tally.draws++;
  addAt(tally.starts, first, 1);
  if (winners.includes(first)) addAt(tally.winsStarting, first, 1);
  addCounts(tally, counts);
  drawn?.forEach((ids, side) => {
    const scores = at(tally.drawn, side);
    const wins = winners.includes(side) ? 1 : 0;
    for (const id of ids) addScore(scores, id, 1, wins);
  });
}

const earliest = (failures: Failure[]): Failure[] => failures.sort((a, b) => a.game - b.game).slice(0, FAILURES_KEPT);

function addForfeits(tally: Tally, { count, first }: NonNullable<Tally['forfeits']>): void {
  const { forfeits = { count: 0, first: [] } } = tally;
  tally.forfeits = { count: forfeits.count + count, first: earliest([...forfeits.first, ...first]) };
}

export function playBatch(play: ReturnType<Simulator<unknown>>, { seed, sides, from, to, listed }: Batch): Tally {
  const tally = emptyTally(sides, listed);
  for (let game = from; game < to; game++) {
    tally.games++;
    try {
      const outcome = play(game, seed);
      addOutcome(tally, game, outcome);
      for (const message of outcome.forfeits ?? [])
        addForfeits(tally, { count: 1, first: [{ game, seed: `${seed}:${game}`, message }] });
    } catch (error) {
      if (tally.errors++ < FAILURES_KEPT)
        tally.failures.push({ game, seed: `${seed}:${game}`, message: String(error) });
    }
  }
  return tally;
}

/** The sum is the same in whatever order the parts arrive. `places` says which side of the total each of the part's is. */
export function addTally(total: Tally, part: Tally, places: readonly number[] = [...part.wins.keys()]): void {
  total.games += part.games;
  total.draws += part.draws;
  total.errors += part.errors;
  places.forEach((place, side) => {
    for (const list of ['wins', 'starts', 'winsStarting'] as const) addAt(total[list], place, at(part[list], side));
    for (const [id, { games, wins }] of Object.entries(at(part.drawn, side))) {
      addScore(at(total.drawn, place), id, games, wins);
    }
    if (part.uses) addUses(total, place, at(part.uses, side));
  });
  addCounts(total, part.counts);
  total.listed?.push(...(part.listed ?? []));
  total.failures = earliest([...total.failures, ...part.failures]);
  if (part.forfeits) addForfeits(total, part.forfeits);
}
