/**
 * A question that is answered by playing games in blocks. All that it has found out is plain data, so it can be shown
 * after each block, stored, and taken up again.
 */
import type { Pilots } from '../pilots.ts';
import { type Lanes, runSimulation } from '../run.ts';
import { addTally, emptyTally, type Tally } from '../tally.ts';
import type { Plan } from '../unlimited-simulator.ts';

export interface Budget {
  /** By games, the same seed gives the same answer on any machine. */
  readonly unit: 'seconds' | 'games';
  readonly amount: number;
}

/** What every question is asked with. */
export interface Terms extends Pick<Pilots, 'effort'> {
  readonly bot: string;
  readonly seed: string;
  readonly budget: Budget;
}

export interface Progress extends Terms {
  readonly games: number;
  readonly errors: number;
  readonly seconds: number;
}

export interface Block {
  readonly plans: readonly Omit<Plan, keyof Pilots>[];
  /** Blocks of one name share their shuffles, which are numbered. */
  readonly shuffles: string;
  readonly from: number;
  /** For each plan. */
  readonly games: number;
}

export interface Inquiry<State extends Progress> {
  /** Nothing, once the budget is spent. */
  nextBlock(state: State): Block | undefined;
  /** The state has the block's cost already. */
  withBlock(state: State, tallies: readonly Tally[]): State;
}

/** Long enough to keep every lane busy, and short enough that stopping loses little. */
const BLOCK_SECONDS = 2.5;
const BLOCKS_OF_A_BUDGET = 25;

export const unstarted = (terms: Terms): Progress => ({ ...terms, games: 0, errors: 0, seconds: 0 });

export const shareSpent = (progress: Progress): number => progress[progress.budget.unit] / progress.budget.amount;

/** Games for each of so many plans: whole pairs, and no more than reach the share `until` of the budget. */
export function blockSize(progress: Progress, plans: number, until = 1): number {
  const { budget, games, seconds } = progress;
  const left = (until - shareSpent(progress)) * budget.amount;
  const total =
    budget.unit === 'games'
      ? Math.min(left, budget.amount / BLOCKS_OF_A_BUDGET)
      : (Math.min(left, BLOCK_SECONDS) * games) / Math.max(seconds, 1e-3);
  return 2 * Math.max(1, Math.round(total / plans / 2));
}

/** Yields after each block. A block that is stopped is lost. `weights` are those of a study, in base64. */
export async function* pursue<State extends Progress>(
  inquiry: Inquiry<State>,
  start: State,
  lanes: Lanes,
  signal: AbortSignal,
  weights?: string,
): AsyncGenerator<State> {
  let state = start;
  for (let block = inquiry.nextBlock(state); block && !signal.aborted; block = inquiry.nextBlock(state)) {
    const { bot, effort } = state;
    const plans = block.plans.map((plan): Plan => ({ ...plan, bots: [bot, bot], effort, weights }));
    const seed = `${state.seed} ${block.shuffles}:${block.from}`;
    const simulation = { game: 'unlimited', plans, sides: 2, games: block.games, seed, listed: true } as const;
    const { tallies, seconds, interrupted } = await runSimulation(simulation, lanes, { signal, onProgress() {} });
    if (interrupted) return;
    const total = (field: 'games' | 'errors'): number => tallies.reduce((sum, tally) => sum + tally[field], 0);
    if (total('errors') === total('games')) throw new Error(`Every game failed: ${tallies[0]?.failures[0]?.message}`);
    const cost = { games: state.games + total('games'), errors: state.errors + total('errors') };
    state = inquiry.withBlock({ ...state, ...cost, seconds: state.seconds + seconds }, tallies);
    yield state;
  }
}

/** Their sum, without the list of games. */
export function withTally(before: Tally, block: Tally): Tally {
  const sum = emptyTally(2);
  for (const part of [before, block]) addTally(sum, part);
  return sum;
}
