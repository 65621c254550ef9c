/**
 * The database that a simulation and its workers share. graphile-worker keeps the queue of batches. It returns no
 * results and takes four hours to give up on a killed worker, so two tables of ours hold results and signs of life.
 */
import { Logger, runMigrations, type SharedOptions } from 'graphile-worker';
import pg from 'pg';
import { InputError } from '../../../core/input-error.ts';
import type { Done, Work } from '../../../sim/work.ts';

export interface Job {
  readonly run: string;
  readonly batch: string;
  readonly task: Work;
}

export type Answer = Done | { readonly fault: string };

export interface Queue {
  readonly pool: pg.Pool;
  readonly options: SharedOptions;
  /** Tells of a trouble that will be tried again, unless it is the one last told of. */
  warn(trouble: unknown): void;
}

export const HEARTBEAT_MS = 2000;
/** How long a worker may be silent before its batches go to others. One that was only slow does no harm. */
export const SILENCE = `interval '10 seconds'`;

/** The lock keeps processes that start together from creating the tables twice. */
const TABLES = `
  select pg_advisory_xact_lock(hashtext('stardeck_sim'));
  create schema if not exists stardeck_sim;
  create table if not exists stardeck_sim.workers (
    id text primary key, build text not null, threads integer not null, heard_at timestamptz not null default now());
  create table if not exists stardeck_sim.answers (
    batch text primary key, run text not null, answer json not null, given_at timestamptz not null default now());
  delete from stardeck_sim.workers where heard_at < now() - interval '1 day';
  delete from stardeck_sim.answers where given_at < now() - interval '1 day'`;

const messageOf = (trouble: unknown): string =>
  trouble instanceof Error ? trouble.message || String((trouble as NodeJS.ErrnoException).code) : String(trouble);

export async function openQueue(url: string): Promise<Queue> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new InputError('The database address must start with postgres://.');
  let lastWarning = '';
  const warn = (trouble: unknown): void => {
    const warning = `warning: ${messageOf(trouble)}`;
    if (warning !== lastWarning) console.error(warning);
    lastWarning = warning;
  };
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  pool.on('error', warn);
  // A connection that breaks while in use also fails its query, which reports it.
  pool.on('connect', (client) => client.on('error', () => {}));
  const logger = new Logger(() => (level, message) => level === 'error' && warn(message.split('\n')[0]));
  const options = { pgPool: pool, schema: 'stardeck_queue', logger };
  try {
    await pool.query(TABLES);
    await runMigrations(options);
  } catch (error) {
    await pool.end();
    throw new InputError(`The PostgreSQL database cannot be opened: ${messageOf(error)}`);
  }
  return { pool, options, warn };
}
