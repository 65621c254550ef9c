/** The simulation's end of the queue: it hands out batches, collects answers, and frees what dead workers held. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeWorkerUtils } from 'graphile-worker';
import type { Done, Work } from '../../../sim/work.ts';
import type { OpenLanes } from '../threads.ts';
import { buildName } from './build.ts';
import { type Answer, type Job, openQueue, SILENCE } from './database.ts';

const POLL_MS = 100;
/** So that a thread that finishes a batch finds the next one waiting. */
const BATCHES_A_THREAD = 2;

const LIVE_WORKERS = `select * from stardeck_sim.workers where heard_at > now() - ${SILENCE}`;
const DEAD_HOLDERS = `
  select distinct locked_by as id from stardeck_queue.jobs
  where locked_at < now() - ${SILENCE} and locked_by not in (select id from (${LIVE_WORKERS}) live)`;

interface Waiting {
  readonly job: Job;
  sent: boolean;
  answer(answer: Answer): void;
}

export async function openQueueLanes(url: string): Promise<OpenLanes> {
  const { pool, options, warn } = await openQueue(url);
  const queue = await makeWorkerUtils(options);
  const build = buildName();
  const run = randomUUID();
  const waiting = new Map<string, Waiting>();
  let threads = 0;
  let open = true;

  async function watchWorkers(): Promise<void> {
    const { rows: live } = await pool.query<{ build: string; threads: number }>(LIVE_WORKERS);
    threads = live.reduce((sum, worker) => sum + (worker.build === build ? worker.threads : 0), 0);
    if (threads === 0 && live.length > 0) warn('Waiting: the workers here run another version of Stardeck than this.');
    else if (threads === 0) warn('Waiting for a worker. Start `stardeck worker` with the same --database-url.');
    const { rows: dead } = await pool.query<{ id: string }>(DEAD_HOLDERS);
    if (dead.length === 0) return;
    await queue.forceUnlockWorkers(dead.map(({ id }) => id));
    warn('A worker has gone silent. Its games go to the others.');
  }

  /** A batch that was played twice is counted once, as only its first answer finds it waiting. */
  async function collect(): Promise<void> {
    const { rows } = await pool.query<{ batch: string; answer: Answer }>(
      'select batch, answer from stardeck_sim.answers where run = $1',
      [run],
    );
    if (rows.length === 0) return;
    for (const { batch, answer } of rows) {
      waiting.get(batch)?.answer(answer);
      waiting.delete(batch);
    }
    await pool.query('delete from stardeck_sim.answers where batch = any($1)', [rows.map(({ batch }) => batch)]);
  }

  async function send(): Promise<void> {
    const unsent = [...waiting.values()].filter(({ sent }) => !sent);
    if (unsent.length === 0) return;
    await queue.addJobs(unsent.map(({ job }) => ({ identifier: build, payload: job, jobKey: job.batch })));
    for (const each of unsent) each.sent = true;
  }

  /** Every part may be done again, so a lost connection only delays the run. */
  async function keepInTouch(): Promise<void> {
    while (open) {
      await watchWorkers().then(collect).then(send).catch(warn);
      await sleep(POLL_MS);
    }
  }

  async function clearUp(): Promise<void> {
    await pool.query('select stardeck_queue.remove_job(key) from unnest($1::text[]) key', [[...waiting.keys()]]);
    await pool.query('delete from stardeck_sim.answers where run = $1', [run]);
  }

  const inTouch = keepInTouch();
  return {
    get count() {
      return BATCHES_A_THREAD * Math.max(1, threads);
    },
    batchMilliseconds: 1000,
    play: <D extends Done>(task: Work) =>
      new Promise<D>((resolve, reject) => {
        const batch = randomUUID();
        const answer = (given: Answer): void =>
          'fault' in given ? reject(new Error(`A worker failed: ${given.fault}`)) : resolve(given as D);
        waiting.set(batch, { job: { run, batch, task }, sent: false, answer });
      }),
    async close() {
      open = false;
      await inTouch;
      await clearUp().catch(warn);
      await queue.release();
      await pool.end();
    },
  };
}
