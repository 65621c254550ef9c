/** What differs between SQLite and PostgreSQL. */
import type { Kysely } from 'kysely';
import type { Schema } from './schema.ts';

export type Queries = Kysely<Schema>;

/** Something has changed on another node. */
export interface News {
  /** The id of a journal or, for `sessions`, of a guest. */
  readonly room: string;
  readonly about: 'entries' | 'presence' | 'sessions';
}

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

/** Plain data, so that another thread can carry it out. */
export interface Write {
  /** Run first. If one changes no row, the write ends, and has lost to another. Only the first may be lost. */
  readonly claims?: readonly Statement[] | undefined;
  readonly changes: readonly Statement[];
}

export type EntryRow = Omit<Schema['entries'], 'packed'>;

export interface Database {
  /** Whether other nodes write to it too. */
  readonly shared: boolean;
  /** False while news of the other nodes does not arrive. */
  readonly isListening: boolean;
  /** These three reject with `StorageError`. */
  read<T>(job: (db: Queries) => Promise<T>): Promise<T>;
  /**
   * On disk when it resolves to true; false if a claim was lost. Nothing is kept of a write that fails.
   * The other nodes hear `news` only if it is kept.
   */
  write(compose: (db: Queries) => Write, news?: News): Promise<boolean>;
  /** The write of a plain move: claims the row, if that of the version before is there, and tells the other nodes. */
  append(row: EntryRow): Promise<boolean>;
  /**
   * Resolves just before the next commit of appends. Moves that wait for it, and not after being run, are run one
   * after another while their code is in the processor's caches, and hold their memory only briefly.
   */
  whenDue(): Promise<void>;
  /** The listener gets `undefined` when news may have been missed. */
  listen(listener: (news: News | undefined) => void): void;
  close(): Promise<void>;
}

export class StorageError extends Error {
  override readonly name = 'StorageError';

  constructor(cause: unknown) {
    super('The server cannot use its database just now, so nothing was changed. Try again shortly.', { cause });
  }
}

export const asStorageError = (cause: unknown): never => {
  throw new StorageError(cause);
};
