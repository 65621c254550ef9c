import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { MessagePort } from 'node:worker_threads';
import { Kysely, SqliteDialect } from 'kysely';
import { asStorageError, type Database } from './database.ts';
import { migrate, type Schema } from './schema.ts';
import { loadDriver, openFile, preparingOnce } from './sqlite-file.ts';
import { startWriter } from './sqlite-writer.ts';
import { WriteQueue } from './write-queue.ts';

/** Without a `writer`, one is started on this thread. */
export async function openSqlite(folder: string, writer?: MessagePort): Promise<Database> {
  const Driver = await loadDriver();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, 'stardeck.sqlite');
  const file = openFile(Driver, path);
  const database = { prepare: preparingOnce(file), close: () => file.close() };
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
  try {
    // Kysely wraps only PostgreSQL's migrations in a transaction; half a migration would stop every later start.
    file.exec('begin');
    await migrate(db);
    file.exec('commit');
  } catch (error) {
    file.close();
    throw error;
  }
  const queue = new WriteQueue(writer ?? startWriter(), path);
  return {
    shared: false,
    read: (job) => job(db).catch(asStorageError),
    write: (compose) => queue.add(compose(db)),
    listen() {},
    async close() {
      await queue.close();
      await db.destroy();
    },
  };
}
