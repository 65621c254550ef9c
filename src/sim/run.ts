/**
 * Shares a simulation out among lanes: threads, browser workers or places in a queue. The match-ups advance together,
 * so a run that is stopped early is a smaller run, not part of one.
 */
import { at } from '../core/at.ts';
import type { Circumstances } from './report.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';
import type { Played, Task } from './task.ts';

export interface Simulation extends Pick<Task, 'game' | 'sides'> {
  /** One for each match-up. All meet the same seeds. */
  readonly plans: readonly unknown[];
  /** For each match-up. */
  readonly games: number;
  /** `S:N` starts at game N of seed S. */
  readonly seed: string;
}

export interface Lanes {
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

function readSeed(text: string): { seed: string; from: number } {
  const [, seed = text, from = 0] = /^(.*):(\d{1,12})$/s.exec(text) ?? [];
  return { seed, from: Number(from) };
}

export async function runSimulation(simulation: Simulation, lanes: Lanes, control: Control): Promise<Results> {
  const { game, sides, plans, games } = simulation;
  const { seed, from } = readSeed(simulation.seed);
  const matchUps = plans.map((plan) => ({ plan, next: from, tally: emptyTally(sides) }));
  const tallies = matchUps.map(({ tally }) => tally);
  const { signal } = control;
  const stopped = new Promise<void>((stop) => signal.addEventListener('abort', () => stop()));
  let played = 0;
  let began = Number.POSITIVE_INFINITY;
  let seconds = 0;
  const results = (): Results => ({ tallies, seed: simulation.seed, seconds, interrupted: signal.aborted });

  async function keepPlaying(): Promise<void> {
    for (let size = 1; !signal.aborted; ) {
      const matchUp = matchUps.reduce((behind, other) => (other.next < behind.next ? other : behind), at(matchUps, 0));
      const { plan, next } = matchUp;
      if (next === from + games) return;
      const to = Math.min(next + size, from + games);
      matchUp.next = to;
      const { tally, milliseconds } = await lanes.play({ game, plan, seed, sides, from: next, to });
      if (signal.aborted) return;
      addTally(matchUp.tally, tally);
      played += tally.games;
      began = Math.min(began, performance.now() - milliseconds);
      seconds = (performance.now() - began) / 1000;
      control.onProgress(played, results());
      size = Math.ceil((to - next) * Math.min(MOST_GROWTH, lanes.batchMilliseconds / milliseconds));
    }
  }

  await Promise.race([Promise.all(Array.from({ length: lanes.count }, keepPlaying)), stopped]);
  return results();
}
