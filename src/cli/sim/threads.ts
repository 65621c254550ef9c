/** Shares games out among threads, in batches sized so that progress shows and the threads finish together. */
import { Piscina } from 'piscina';
import { moduleBeside } from './module-beside.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';
import playTask, { type Played, type Task } from './worker.ts';

const BATCH_MILLISECONDS = 100;

export async function playOnThreads(
  all: Task,
  threads: number,
  onProgress: (games: number) => void,
): Promise<{ tally: Tally; seconds: number }> {
  const lanes = Math.min(threads, all.to - all.from);
  const filename = moduleBeside(import.meta.url, 'worker');
  const pool = lanes > 1 ? new Piscina<Task, Played>({ filename, minThreads: lanes, maxThreads: lanes }) : undefined;
  const tally = emptyTally(all.sides);
  let next = all.from;
  let first = Number.POSITIVE_INFINITY;
  let last = 0;

  async function keepPlaying(): Promise<void> {
    for (let size = 1; next < all.to; ) {
      const task = { ...all, from: next, to: Math.min(next + size, all.to) };
      next = task.to;
      const { tally: part, began, ended } = await (pool ? pool.run(task) : playTask(task));
      addTally(tally, part);
      onProgress(tally.games);
      first = Math.min(first, began);
      last = Math.max(last, ended);
      size = Math.ceil(size * Math.min(4, BATCH_MILLISECONDS / (ended - began)));
    }
  }

  try {
    await Promise.all(Array.from({ length: lanes }, keepPlaying));
  } finally {
    await pool?.destroy();
  }
  return { tally, seconds: (last - first) / 1000 };
}
