/** The worker's end of the queue. Games run on threads, so the heartbeat goes on however long one takes. */
import { EventEmitter } from 'node:events';
import { run, type WorkerEvents } from 'graphile-worker';
import { openThreads } from '../threads.ts';
import { buildName } from './build.ts';
import { type Answer, HEARTBEAT_MS, type Job, openQueue } from './database.ts';

export interface Working {
  /** Gives the batches under way back to the queue. */
  stop(): void;
  readonly stopped: Promise<void>;
}

const HEARTBEAT = `
  insert into stardeck_sim.workers (id, build, threads) values ($1, $2, $3)
  on conflict (id) do update set heard_at = now()`;
const ANSWER = 'insert into stardeck_sim.answers (batch, run, answer) values ($1, $2, $3) on conflict do nothing';

export async function startWorking(url: string, count: number): Promise<Working> {
  const { pool, options, warn } = await openQueue(url);
  const threads = openThreads(count);
  const build = buildName();
  let id = '';
  let stopping: Promise<unknown> | undefined;

  async function play({ run, batch, task }: Job): Promise<void> {
    const answer = await threads.play(task).catch((error): Answer => {
      if (stopping) throw new Error('The worker was stopped');
      return { fault: String(error) };
    });
    await pool.query(ANSWER, [batch, run, JSON.stringify(answer)]);
  }

  const events = new EventEmitter() as WorkerEvents;
  // Jobs are locked under the pool's id.
  events.on('pool:create', ({ workerPool }) => {
    id = workerPool.id;
  });
  const runner = await run({
    ...options,
    events,
    concurrency: threads.count,
    noHandleSignals: true,
    pollInterval: 500,
    parsedCronItems: [],
    taskList: { [build]: (job) => play(job as Job) },
  });
  const beat = (): Promise<unknown> => pool.query(HEARTBEAT, [id, build, threads.count]).catch(warn);
  const heart = setInterval(beat, HEARTBEAT_MS);
  await beat();

  const stop = (): void => {
    stopping ??= Promise.allSettled([runner.stop(), threads.close()]);
  };
  const stopped = runner.promise.finally(async () => {
    stop();
    clearInterval(heart);
    await stopping;
    await pool.query('delete from stardeck_sim.workers where id = $1', [id]).catch(warn);
    await pool.end();
  });
  return { stop, stopped };
}
