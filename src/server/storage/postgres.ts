/**
 * Nodes tell each other of changes by NOTIFY, inside the transaction that makes them. A Socket.IO adapter would
 * send its message after the commit, and a node killed between the two would leave the other player waiting.
 */
import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { newId } from '../secrets.ts';
import { asStorageError, type Database, type News, type Statement } from './database.ts';
import { migrate, type Schema } from './schema.ts';

const CHANNEL = 'stardeck';
const RETRY_MS = 1000;

export async function openPostgres(url: string, onError: (error: unknown) => void): Promise<Database> {
  const settings = { connectionString: url, connectionTimeoutMillis: 5000, keepAlive: true };
  // A frozen node must not keep a table's next version locked.
  const pool = new pg.Pool({ ...settings, query_timeout: 15_000, idle_in_transaction_session_timeout: 10_000 });
  pool.on('error', onError);
  // A connection that breaks while in use also fails its query, which reports it.
  pool.on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  const self = newId();
  let listener: (news: News | undefined) => void = () => {};
  let ear: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  const listen = async (): Promise<void> => {
    const client = new pg.Client(settings);
    ear = client;
    client.on('error', onError);
    client.on('notification', ({ payload = '' }) => {
      const [from, about, room] = payload.split(' ');
      if (from !== self && room && (about === 'entries' || about === 'presence')) listener({ room, about });
    });
    client.once('end', () => {
      if (!closed) retry = setTimeout(listen, RETRY_MS);
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      listener(undefined);
    } catch (error) {
      onError(error);
      await client.end();
    }
  };

  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  await listen();

  return {
    shared: true,
    read: (job) => job(db).catch(asStorageError),
    write: (compose, news) =>
      db
        .transaction()
        .execute(async (transaction) => {
          const { claims = [], changes } = compose(transaction);
          const run = ({ sql, parameters }: Statement) =>
            transaction.executeQuery(CompiledQuery.raw(sql, [...parameters]));
          for (const claim of claims) if (!(await run(claim)).numAffectedRows) return false;
          for (const change of changes) await run(change);
          if (news)
            await sql`select pg_notify(${CHANNEL}, ${`${self} ${news.about} ${news.room}`})`.execute(transaction);
          return true;
        })
        .catch(asStorageError),
    listen(next) {
      listener = next;
    },
    async close() {
      closed = true;
      clearTimeout(retry);
      await Promise.all([ear?.end(), db.destroy()]);
    },
  };
}
