import { type Remote, wrap } from 'comlink';
import type { Lanes } from '../../../sim/run.ts';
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

/** One core is left to the page. A worker is started when there is a batch for it. */
export function openWorkerLanes(): Lanes & { close(): void } {
  const all: SimWorker[] = [];
  const idle: SimWorker[] = [];
  return {
    count: Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS)),
    batchMilliseconds: 150,
    async play(task) {
      const worker = idle.pop() ?? openWorker();
      if (!all.includes(worker)) all.push(worker);
      const played = await worker.ask((host) => host.playTask(task));
      idle.push(worker);
      return played;
    },
    close() {
      for (const worker of all) worker.close();
    },
  };
}
