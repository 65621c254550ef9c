import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { Lanes } from '../../sim/run.ts';
import { type Played, playTask, type Task } from '../../sim/task.ts';
import { moduleBeside } from './module-beside.ts';

export interface OpenLanes extends Lanes {
  close(): Promise<void>;
}

const batchMilliseconds = 100;

/** For running from source, which Node 20 cannot load on another thread. */
const MAIN_THREAD: OpenLanes = {
  count: 1,
  batchMilliseconds,
  play: (task) => setImmediate(task).then(playTask),
  async close() {},
};

/** Even one lane is a thread of its own, so that Ctrl+C is heard in the middle of a long game. */
export function openThreads(count: number): OpenLanes {
  const filename = moduleBeside(import.meta.url, 'worker');
  if (filename.endsWith('.ts')) return MAIN_THREAD;
  const pool = new Piscina<Task, Played>({ filename, minThreads: count, maxThreads: count });
  return { count, batchMilliseconds, play: (task) => pool.run(task), close: () => pool.destroy() };
}
