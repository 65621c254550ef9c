import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import { asStorageError, type Database, type Queries, StorageError } from './database.ts';
import { migrate, type Schema } from './schema.ts';

interface Write {
  readonly job: (db: Queries) => Promise<unknown>;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** A move holds much memory while it waits. If many do, collecting garbage slows the server, and still more wait. */
const MOST_WRITES_AT_ONCE = 16;

/** A commit costs as much as a move and stops every game, so on a busy server writes wait this long for company. */
const COMMIT_EVERY_MS = 20;

/** The driver is a native addon that may have failed to install. */
export class NoDriverError extends Error {}

async function loadDriver(): Promise<typeof import('better-sqlite3')> {
  try {
    const { default: Sqlite } = await import('better-sqlite3');
    new Sqlite(':memory:').close();
    return Sqlite;
  } catch (cause) {
    throw new NoDriverError('better-sqlite3 is not installed or does not load', { cause });
  }
}

/** Values are never part of a statement's text, so there are few texts. */
function preparingOnce(file: SqliteDatabase): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => file.close(),
    prepare(sql) {
      const statement = statements.get(sql) ?? file.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

export async function openSqlite(folder: string): Promise<Database> {
  const Sqlite = await loadDriver();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Waiting for a lock blocks every game, so a write that meets one is soon refused.
  const file = new Sqlite(join(folder, 'stardeck.sqlite'), { timeout: 250 });
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: preparingOnce(file) }) });
  try {
    file.pragma('journal_mode = WAL');
    file.pragma('synchronous = FULL');
    // Kysely wraps only PostgreSQL's migrations in a transaction; half a migration would stop every later start.
    file.exec('begin');
    await migrate(db);
    file.exec('commit');
  } catch (error) {
    file.close();
    throw error;
  }

  // Writes that come close together share a transaction, and so one wait for the disk.
  let waiting: Write[] = [];
  let flushedAt = 0;
  let timer: NodeJS.Timeout | undefined;
  const flush = async (): Promise<void> => {
    clearTimeout(timer);
    const writes = waiting;
    waiting = [];
    if (writes.length === 0) return;
    flushedAt = performance.now();
    try {
      const results: unknown[] = [];
      await db.transaction().execute(async (transaction) => {
        for (const { job } of writes) results.push(await job(transaction));
      });
      for (const [index, { resolve }] of writes.entries()) resolve(results[index]);
    } catch (cause) {
      for (const { reject } of writes) reject(new StorageError(cause));
    }
  };

  return {
    shared: false,
    read: (job) => job(db).catch(asStorageError),
    write: <T>(job: (db: Queries) => Promise<T>) =>
      new Promise<T>((resolve, reject) => {
        waiting.push({ job, resolve: resolve as Write['resolve'], reject });
        if (waiting.length === 1)
          timer = setTimeout(flush, Math.max(0, flushedAt + COMMIT_EVERY_MS - performance.now()));
        else if (waiting.length === MOST_WRITES_AT_ONCE) void flush();
      }),
    listen() {},
    async close() {
      await flush();
      await db.destroy();
    },
  };
}
