/**
 * Shares a simulation out among lanes: threads, browser workers or places in a queue. The match-ups advance together,
 * so a run that is stopped early is a smaller run, not part of one.
 */
import type { Circumstances } from './report.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';
import type { Played, Task } from './task.ts';

export interface Simulation extends Pick<Task, 'game' | 'sides' | 'listed'> {
  /** One for each match-up. All meet the same seeds. */
  readonly plans: readonly unknown[];
  /** For each match-up. */
  readonly games: number;
  /** `S:N` starts at game N of seed S. */
  readonly seed: string;
}

export interface Lanes {
  /** It may change during a run. */
  readonly count: number;
  /** How long a batch should take: long enough to outweigh sending it, short enough for progress to show. */
  readonly batchMilliseconds: number;
  play(task: Task): Promise<Played>;
}

export interface Results extends Circumstances {
  /** One for each plan. */
  readonly tallies: readonly Tally[];
}

export interface Control {
  /** Ends the run at once, without the batches under way. */
  readonly signal: AbortSignal;
  onProgress(games: number, soFar: Results): void;
}

const MOST_GROWTH = 4;

export function readSeed(text: string): { seed: string; from: number } {
  const [, seed = text, from = 0] = /^(.*):(\d{1,12})$/s.exec(text) ?? [];
  return { seed, from: Number(from) };
}

export async function runSimulation(simulation: Simulation, lanes: Lanes, control: Control): Promise<Results> {
  const { game, sides, plans, games, listed } = simulation;
  const { seed, from } = readSeed(simulation.seed);
  const { signal } = control;
  const end = from + games;
  const matchUps = plans.map((plan) => ({ plan, next: from, tally: emptyTally(sides, listed) }));
  const tallies = matchUps.map(({ tally }) => tally);
  let size = 1;
  let played = 0;
  let began = Number.POSITIVE_INFINITY;
  let seconds = 0;
  const results = (): Results => ({ tallies, seed: simulation.seed, seconds, interrupted: signal.aborted });

  /** Starts a batch of the match-up that is furthest behind, unless all have been given out. */
  function startBatch(): Promise<void> | undefined {
    const matchUp = matchUps.reduce((behind, other) => (other.next < behind.next ? other : behind));
    const { plan, next } = matchUp;
    if (next === end) return undefined;
    matchUp.next = Math.min(next + size, end);
    return lanes
      .play({ game, plan, seed, sides, listed, from: next, to: matchUp.next })
      .then(({ tally, milliseconds }) => {
        if (signal.aborted) return;
        addTally(matchUp.tally, tally);
        played += tally.games;
        began = Math.min(began, performance.now() - milliseconds);
        seconds = (performance.now() - began) / 1000;
        size = Math.ceil(tally.games * Math.min(MOST_GROWTH, lanes.batchMilliseconds / milliseconds));
        control.onProgress(played, results());
      });
  }

  // One signal may serve many runs in turn, so none leaves its listener behind.
  const listening = new AbortController();
  await new Promise<void>((finish, fail) => {
    let busy = 0;
    const fillLanes = (): void => {
      for (; busy < lanes.count && !signal.aborted; busy++) {
        const batch = startBatch();
        if (!batch) break;
        batch.then(() => {
          busy--;
          fillLanes();
        }, fail);
      }
      if (busy === 0) finish();
    };
    signal.addEventListener('abort', () => finish(), { signal: listening.signal });
    fillLanes();
  }).finally(() => listening.abort());
  return results();
}
