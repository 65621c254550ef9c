/**
 * Nodes tell each other of changes by NOTIFY, inside the transaction that makes them. A Socket.IO adapter would
 * send its message after the commit, and a node killed between the two would leave the other player waiting.
 */
import { Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import pg from 'pg';
import { Batches } from './batches.ts';
import { asStorageError, type Database, type EntryRow, type Statement, type Write } from './database.ts';
import { CHANNEL, PostgresListener } from './postgres-listener.ts';
import { migrate, type Schema } from './schema.ts';

/** A frozen node must not keep a table's next version locked. PgBouncer refuses this as a start-up parameter. */
const BEGIN = "begin; set local idle_in_transaction_session_timeout = '10s'";

/**
 * Commits that notify take turns at the disk, so a node's moves share one. Every node inserts in the same order,
 * or two batches could each wait for the other.
 */
const APPEND = `
  with offered as (
    select * from unnest($1::text[], $2::integer[], $3::integer[], $4::text[], $5::text[])
      with ordinality as sent (room, version, waiting, body, notice, place)
  ), kept as (
    insert into entries (room, version, waiting, body)
    select room, version, waiting, body from offered
    where exists (select 1 from entries where room = offered.room and version = offered.version - 1)
    order by room on conflict do nothing returning room
  )
  select place::integer, pg_notify('${CHANNEL}', notice) from offered join kept using (room)`;

const queriesOn = (pool: PostgresPool) => new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });

/** `silenceMs` is how long the listening connection may stay silent before it is replaced. */
export async function openPostgres(
  url: string,
  silenceMs: number,
  onError: (error: unknown) => void,
): Promise<Database> {
  const settings = {
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const poolWith = (more: pg.PoolConfig): pg.Pool =>
    new pg.Pool({ ...settings, ...more })
      .on('error', onError)
      // A connection that breaks while in use also fails its query, which reports it.
      .on('connect', (client) => client.on('error', () => {}));

  const migrating = queriesOn(poolWith({ max: 1 }));
  await migrate(migrating).finally(() => migrating.destroy());

  const pool = poolWith({ query_timeout: 15_000 });
  // Kysely would give back a connection whose query timed out. The pool's own `query` throws it away.
  const db = queriesOn({ connect: async () => ({ query: pool.query.bind(pool), release() {} }), end: async () => {} });
  const listener = new PostgresListener(settings, pool, silenceMs, onError);
  await listener.connect();

  const appends = new Batches<EntryRow>(async (batch) => {
    const columns = (['room', 'version', 'waiting', 'body'] as const).map((name) => batch.map((row) => row[name]));
    const notices = batch.map(({ room }) => listener.noticeOf({ room, about: 'entries' }));
    const { rows } = await pool.query<{ place: number }>(APPEND, [...columns, notices]);
    const kept = new Set(rows.map(({ place }) => place - 1));
    return batch.map((_, index) => kept.has(index));
  });

  return {
    shared: true,
    get isListening() {
      return listener.isListening;
    },
    read: (job) => job(db).catch(asStorageError),
    write: (compose, news) => transact(pool, compose(db), news && listener.noticeOf(news)).catch(asStorageError),
    append: (row) => appends.add(row),
    whenDue: () => appends.whenDue(),
    listen(next) {
      listener.onNews = next;
    },
    async close() {
      listener.close();
      await appends.finish();
      await pool.end();
    },
  };
}

async function transact(pool: pg.Pool, { claims = [], changes }: Write, notice: string | undefined): Promise<boolean> {
  const client = await pool.connect();
  const run = ({ sql, parameters }: Statement) => client.query(sql, [...parameters]);
  const carryOut = async (): Promise<boolean> => {
    for (const claim of claims) if (!(await run(claim)).rowCount) return false;
    for (const change of changes) await run(change);
    if (notice) await client.query('select pg_notify($1, $2)', [CHANNEL, notice]);
    return true;
  };
  try {
    await client.query(BEGIN);
    const isKept = await carryOut();
    await client.query(isKept ? 'commit' : 'rollback');
    client.release();
    return isKept;
  } catch (error) {
    // Closing the connection rolls back, even if the other end no longer answers.
    client.release(true);
    throw error;
  }
}
