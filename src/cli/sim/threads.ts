import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { Lanes } from '../../sim/run.ts';
import { type Done, doWork, type Work } from '../../sim/work.ts';
import { moduleBeside } from './module-beside.ts';

export interface OpenLanes extends Pick<Lanes, 'count' | 'batchMilliseconds'> {
  /** What comes back is of the kind that goes with the work. */
  play<D extends Done>(work: Work): Promise<D>;
  close(): Promise<void>;
}

const batchMilliseconds = 100;

/** For running from source, which Node 20 cannot load on another thread. */
const MAIN_THREAD: OpenLanes = {
  count: 1,
  batchMilliseconds,
  play: <D>(work: Work) => setImmediate(work).then(doWork) as Promise<D>,
  async close() {},
};

/** Even one lane is a thread of its own, so that Ctrl+C is heard in the middle of a long game. */
export function openThreads(count: number): OpenLanes {
  const filename = moduleBeside(import.meta.url, 'worker');
  if (filename.endsWith('.ts')) return MAIN_THREAD;
  const pool = new Piscina({ filename, minThreads: count, maxThreads: count });
  return { count, batchMilliseconds, play: (work) => pool.run(work), close: () => pool.destroy() };
}
