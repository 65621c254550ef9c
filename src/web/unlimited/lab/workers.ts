import { type Remote, wrap } from 'comlink';
import type { Lanes } from '../../../sim/run.ts';
import type { Done, Work } from '../../../sim/work.ts';
import type { SimHost } from './sim-worker.ts';

export interface SimWorker {
  ask<T>(question: (host: Remote<SimHost>) => Promise<T>): Promise<T>;
  close(): void;
}

const MOST_WORKERS = 12;

export function openWorker(): SimWorker {
  const worker = new Worker(new URL('./sim-worker.ts', import.meta.url), { type: 'module' });
  const host = wrap<SimHost>(worker);
  let broken = false;
  let refuse: (() => void) | undefined;
  // A worker that fails to load answers nothing, and its caller would wait for ever.
  worker.onerror = () => {
    broken = true;
    refuse?.();
  };
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        refuse = () => reject(new Error('The simulator could not be loaded. Reload the page and try again.'));
        if (broken) refuse();
        else question(host).then(resolve, reject);
      }),
    close: () => worker.terminate(),
  };
}

export interface WorkerLanes extends Pick<Lanes, 'count' | 'batchMilliseconds'> {
  /** What comes back is of the kind that goes with the work. */
  play<D extends Done>(work: Work): Promise<D>;
  /** In base64. Only a worker may wait for them. */
  shippedWeights(): Promise<string>;
  close(): void;
}

/** One core is left to the page. A worker is started when there is work for it. */
export function openWorkerLanes(): WorkerLanes {
  const all: SimWorker[] = [];
  const idle: SimWorker[] = [];
  const ask: SimWorker['ask'] = async (question) => {
    const worker = idle.pop() ?? openWorker();
    if (!all.includes(worker)) all.push(worker);
    const answer = await worker.ask(question);
    idle.push(worker);
    return answer;
  };
  return {
    count: Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS)),
    batchMilliseconds: 150,
    play: <D extends Done>(work: Work) => ask((host) => host.doWork(work) as Promise<D>),
    shippedWeights: () => ask((host) => host.shippedWeights()),
    close() {
      for (const worker of all) worker.close();
    },
  };
}
