/** Opens the SQLite file. A server holds it twice: to read, and on another thread to write. */
import type Sqlite from 'better-sqlite3';

/** The driver is a native addon that may have failed to install. */
export class NoDriverError extends Error {}

export async function loadDriver(): Promise<typeof Sqlite> {
  try {
    const { default: Driver } = await import('better-sqlite3');
    new Driver(':memory:').close();
    return Driver;
  } catch (cause) {
    throw new NoDriverError('better-sqlite3 is not installed or does not load', { cause });
  }
}

export function openFile(Driver: typeof Sqlite, path: string): Sqlite.Database {
  // Every move waits for a lock, so a write that meets one is soon refused.
  const file = new Driver(path, { timeout: 250 });
  try {
    file.pragma('journal_mode = WAL');
    file.pragma('synchronous = FULL');
  } catch (error) {
    file.close();
    throw error;
  }
  return file;
}

/** Values are never part of a statement's text, so there are few texts. */
export function preparingOnce(file: Sqlite.Database): (sql: string) => Sqlite.Statement {
  const statements = new Map<string, Sqlite.Statement>();
  return (sql) => {
    const statement = statements.get(sql) ?? file.prepare(sql);
    statements.set(sql, statement);
    return statement;
  };
}
