/** The worker's end of the queue. Games run on threads, so the heartbeat goes on however long one takes. */
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Runner, run, type WorkerEvents } from 'graphile-worker';
import { openThreads } from '../threads.ts';
import { buildName } from './build.ts';
import { type Answer, HEARTBEAT_MS, type Job, openQueue } from './database.ts';

export interface Working {
  /** Gives the batches under way back to the queue. */
  stop(): void;
  readonly stopped: Promise<void>;
}

const RETRY_MS = 1000;

const HEARTBEAT = `
  insert into stardeck_sim.workers (id, build, threads) values ($1, $2, $3)
  on conflict (id) do update set heard_at = now()`;
const ANSWER = 'insert into stardeck_sim.answers (batch, run, answer) values ($1, $2, $3) on conflict do nothing';

/** Only when it batches them does graphile-worker wait for its reports on jobs, and survive their failure. */
const REPORTING = { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } };

export async function startWorking(url: string, count: number): Promise<Working> {
  const { pool, options, warn } = await openQueue(url);
  // graphile-worker goes round its logger to print a stack, if it was fetching a job as its runner ended.
  console.trace = warn;
  const threads = openThreads(count);
  const build = buildName();
  let id = '';
  let runner: Runner | undefined;
  let isStopping = false;

  async function play({ run, batch, task }: Job): Promise<void> {
    const answer = await threads.play(task).catch((error): Answer => {
      if (isStopping) throw new Error('The worker was stopped');
      return { fault: String(error) };
    });
    await persistently(() => pool.query(ANSWER, [batch, run, JSON.stringify(answer)]));
  }

  /** Tries until the database is back. Throws if the worker is stopped first. */
  async function persistently<T>(job: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await job();
      } catch (error) {
        if (isStopping) throw error;
        warn(error);
        await sleep(RETRY_MS);
      }
    }
  }

  const events = new EventEmitter() as WorkerEvents;
  // Jobs are locked under the pool's id.
  events.on('pool:create', ({ workerPool }) => {
    id = workerPool.id;
  });
  const startRunner = (): Promise<Runner> =>
    run({
      ...options,
      preset: REPORTING,
      events,
      concurrency: threads.count,
      noHandleSignals: true,
      pollInterval: 500,
      parsedCronItems: [],
      taskList: { [build]: (job) => play(job as Job) },
    });
  runner = await startRunner();
  const beat = (): Promise<unknown> => pool.query(HEARTBEAT, [id, build, threads.count]).catch(warn);
  const heart = setInterval(beat, HEARTBEAT_MS);
  await beat();

  /** A runner ends when it cannot report on a job. The next has another id, so what the last one held is freed. */
  async function keepRunning(): Promise<void> {
    while (runner) {
      if (isStopping) runner.stop().catch(() => {});
      await runner.promise.catch(warn);
      runner = isStopping ? undefined : await persistently(startRunner).catch(() => undefined);
    }
  }

  let threadsClosed: Promise<unknown> | undefined;
  const stop = (): void => {
    isStopping = true;
    threadsClosed ??= Promise.allSettled([runner?.stop(), threads.close()]);
  };
  const stopped = keepRunning().finally(async () => {
    clearInterval(heart);
    await threadsClosed;
    await pool.query('delete from stardeck_sim.workers where id = $1', [id]).catch(warn);
    await pool.end();
  });
  return { stop, stopped };
}
