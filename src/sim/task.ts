/** One batch of games as plain data, and playing it: on a thread, in a browser worker, or on another machine. */
import type { GameId } from '../table/games.ts';
import { type Batch, playBatch, type Simulator, type Tally } from './tally.ts';

const SIMULATORS: Readonly<Record<GameId, () => Promise<{ default: unknown }>>> = {
  unlimited: () => import('./unlimited-simulator.ts'),
  realms: () => import('./realms-simulator.ts'),
};

export interface Task extends Batch {
  readonly game: GameId;
  /** What that game's simulator takes. */
  readonly plan: unknown;
}

export interface Played {
  readonly tally: Tally;
  /** Playing time, without loading. */
  readonly milliseconds: number;
}

export async function playTask(task: Task): Promise<Played> {
  const simulator = (await SIMULATORS[task.game]()).default as Simulator<unknown>;
  const play = simulator(task.plan);
  const began = performance.now();
  return { tally: playBatch(play, task), milliseconds: performance.now() - began };
}

/** The lanes of a thread that has nothing else to do meanwhile. */
export const THIS_THREAD = { count: 1, batchMilliseconds: 1000, play: playTask };
