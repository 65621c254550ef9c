/** Plays one batch of games, on whichever thread it is called. */
import { type Batch, playBatch, type Simulator, type Tally } from './tally.ts';

export interface Task extends Batch {
  /** The URL of a module whose default export is a `Simulator`. */
  readonly simulator: string;
  readonly plan: unknown;
}

/** The times are milliseconds on a clock that all threads share, and leave out loading. */
export interface Played {
  readonly tally: Tally;
  readonly began: number;
  readonly ended: number;
}

const now = (): number => performance.timeOrigin + performance.now();

export default async function playTask(task: Task): Promise<Played> {
  const { default: simulator }: { default: Simulator<unknown> } = await import(task.simulator);
  const play = simulator(task.plan);
  const began = now();
  return { tally: playBatch(play, task), began, ended: now() };
}
