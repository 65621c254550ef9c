/**
 * Opens the SQLite file. The driver is `node:sqlite` packaged for Node 20, with a binary for each common system
 * inside the package, so installing it runs nothing.
 */
import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import type { Queries } from './database.ts';

export type SqliteFile = DatabaseSyncInstance;

export class NoDriverError extends Error {}

export const loadDriver = () =>
  import('@photostructure/sqlite').catch((cause: Error) => {
    throw new NoDriverError(`the SQLite driver does not load (${cause.message.split('\n')[0]})`, { cause });
  });

async function connect(path: string, timeout: number, setUp: string): Promise<SqliteFile> {
  const { DatabaseSync } = await loadDriver();
  const file = new DatabaseSync(path, { timeout });
  try {
    file.exec(setUp);
  } catch (error) {
    file.close();
    throw error;
  }
  return file;
}

/** On macOS only `fullfsync` empties the drive's own cache. */
const DURABLY = 'pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on';

/** Every move waits for a lock, so a write that meets one is soon refused. */
export const openFile = (path: string): Promise<SqliteFile> => connect(path, 250, DURABLY);

/**
 * Held until it is closed or its process dies, which the system sees to. It is a file of its own, so that other
 * programs can still read the database.
 */
export const lockFile = (path: string): Promise<SqliteFile> =>
  connect(path, 250, 'pragma journal_mode = memory; begin exclusive').catch((error) => {
    if (error.errstr !== 'database is locked') throw error;
    throw new Error('Another Stardeck server is using it. Stop that one, or choose another folder with --data.');
  });

/** Values are never part of a statement's text, so there are few texts. */
export function preparingOnce(file: SqliteFile): (sql: string) => StatementSyncInstance {
  const statements = new Map<string, StatementSyncInstance>();
  return (sql) => {
    const statement = statements.get(sql) ?? file.prepare(sql);
    statements.set(sql, statement);
    return statement;
  };
}

export function queriesOn(file: SqliteFile): Queries {
  const prepared = preparingOnce(file);
  const prepare = (sql: string): SqliteStatement => {
    const statement = prepared(sql);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(...parameters),
      run: (parameters) => statement.run(...parameters),
      iterate: (parameters) => statement.iterate(...parameters),
    };
  };
  return new Kysely({ dialect: new SqliteDialect({ database: { prepare, close() {} } }) });
}
