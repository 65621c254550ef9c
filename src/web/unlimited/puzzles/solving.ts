/** The player's puzzle rating and results, kept in this browser. docs/storage.md describes the stored form. */
import rate from 'glicko2-lite';
import { at } from '../../../core/at.ts';
import { Random } from '../../../core/random.ts';
import type { Day } from '../../../unlimited/decks/days.ts';
import type { Puzzle } from '../../../unlimited/puzzles/puzzle.ts';

export interface Solving {
  /** Glicko-2's three figures. */
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  /** By id: whether the first try solved it, without help. */
  readonly results: Readonly<Record<string, boolean>>;
}

const KEY = 'stardeck.puzzles';
const VERSION = 1;
const NEWCOMER = { rating: 1200, deviation: 250, volatility: 0.06 };
/** A puzzle's rating is an estimate. */
const PUZZLE_DEVIATION = 150;

/** Whatever is unreadable is a newcomer's. */
export function readSolving(stored: string | null): Solving {
  let saved: Record<string, unknown> = {};
  try {
    saved = { ...JSON.parse(stored ?? '{}') };
  } catch {}
  const figure = (name: keyof typeof NEWCOMER): number => {
    const value = saved[name];
    return typeof value === 'number' && value > 0 && value < 10_000 ? value : NEWCOMER[name];
  };
  const results = Object.entries(Object(saved.results)).map(([id, solved]) => [id, solved === true]);
  const [rating, deviation, volatility] = [figure('rating'), figure('deviation'), figure('volatility')];
  return { rating, deviation, volatility, results: Object.fromEntries(results) };
}

/** Only the first try at a puzzle counts. */
export function withResult(solving: Solving, puzzle: Pick<Puzzle, 'id' | 'rating'>, solved: boolean): Solving {
  const { rating, deviation, volatility, results } = solving;
  if (puzzle.id in results) return solving;
  const next = rate(rating, deviation, volatility, [[puzzle.rating, PUZZLE_DEVIATION, Number(solved)]]);
  return {
    rating: next.rating,
    deviation: next.rd,
    volatility: next.vol,
    results: { ...results, [puzzle.id]: solved },
  };
}

/** Stands in where storage is forbidden, for as long as the page lasts. */
let unsaved: Solving | undefined;

export function currentSolving(): Solving {
  try {
    return unsaved ?? readSolving(localStorage.getItem(KEY));
  } catch {
    return readSolving(null);
  }
}

export function noteResult(puzzle: Puzzle, solved: boolean): Solving {
  const solving = withResult(currentSolving(), puzzle, solved);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...solving }));
  } catch {
    unsaved = solving;
  }
  return solving;
}

/** The untried one that is nearest to the player's rating. */
export function nextPuzzle(puzzles: readonly Puzzle[], { rating, results }: Solving): Puzzle | undefined {
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - rating);
  return puzzles.filter(({ id }) => !(id in results)).sort((a, b) => distance(a) - distance(b))[0];
}

/** The same for everybody, and none comes again until all have had their day. */
export function puzzleOfTheDay(puzzles: readonly Puzzle[], day: Day): Puzzle {
  const order = [...puzzles];
  Random.from('puzzle of the day').shuffle(order);
  return at(order, (Date.parse(day) / 86_400_000) % order.length);
}
