/** Opens the database that a host has named, and says in their words why it cannot be. */
import { existsSync } from 'node:fs';
import envPaths from 'env-paths';
import { InputError } from '../../core/input-error.ts';
import { LIMITS } from '../limits.ts';
import { type Database, StorageError } from './database.ts';
import { openSqlite, type SqliteOptions } from './sqlite.ts';
import { databaseIn } from './sqlite-writer.ts';

export interface Whereabouts {
  /** The folder of the SQLite file; by default, the user's data folder. */
  readonly data?: string;
  /** A PostgreSQL address, to use instead of SQLite. */
  readonly databaseUrl?: string;
}

export interface OpenOptions extends SqliteOptions {
  readonly silenceMs: number;
  /** Hears of failures that no query is waiting for. */
  onError(error: StorageError): void;
}

const folderOf = ({ data }: Whereabouts): string => data ?? envPaths('stardeck', { suffix: '' }).data;

/** `first` is part of opening. Throws `InputError`, whose `cause` is the driver's. */
export async function openDatabase<T>(
  where: Whereabouts,
  options: OpenOptions,
  first: (database: Database) => Promise<T>,
): Promise<[Database, T]> {
  const { databaseUrl } = where;
  if (databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new InputError('The database address must start with postgres://. For SQLite, leave it out.');
  }
  let database: Database | undefined;
  try {
    if (databaseUrl === undefined) database = await openSqlite(folderOf(where), options);
    else {
      const { openPostgres } = await import('./postgres.ts');
      database = await openPostgres(databaseUrl, options.silenceMs, (error) =>
        options.onError(new StorageError(error)),
      );
    }
    return [database, await first(database)];
  } catch (error) {
    await database?.close();
    const what = databaseUrl === undefined ? `the database in ${folderOf(where)}` : 'the PostgreSQL database';
    const cause = error instanceof StorageError ? error.cause : error;
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new InputError(`Cannot open ${what}. ${message || code}`, { cause });
  }
}

/** For a host's command. It makes no new database. */
export async function openBesideServer<T>(
  where: Whereabouts,
  first: (database: Database) => Promise<T>,
): Promise<[Database, T]> {
  if (where.databaseUrl === undefined && !existsSync(databaseIn(folderOf(where)))) {
    throw new InputError(`There is no database in ${folderOf(where)}. Name its folder with --data.`);
  }
  return openDatabase(where, { isServer: false, silenceMs: LIMITS.nodeSilenceMs, onError() {} }, first);
}
