import { mkdirSync } from 'node:fs';
import { Batches } from './batches.ts';
import { asStorageError, type Database, type News, type Statement, type Write } from './database.ts';
import { loadDriver, openFile, queriesOn } from './sqlite-file.ts';
import { databaseIn, type FromWriter, type Line, type Order, startWriter, type ToWriter } from './sqlite-writer.ts';

export type WriterLine = Line<ToWriter, FromWriter>;

export interface SqliteOptions {
  /** By default, a writer is started on this thread. */
  readonly writer?: WriterLine | undefined;
  /** Whether the writer serves other nodes too. */
  readonly shared?: boolean;
  /** Only one server may use a file. A tool may work beside it. */
  readonly isServer?: boolean;
}

/** Every move runs this, and the query builder would cost as much as the insert. */
const APPEND = `insert into entries (room, version, waiting, body) select ?, ?, ?, ?
  where exists (select 1 from entries where room = ? and version = ?) on conflict do nothing`;

/** A compiled query also holds its whole syntax tree, which would be copied to the other thread. */
const bare = ({ sql, parameters }: Statement): Statement => ({ sql, parameters });

export async function openSqlite(folder: string, options: SqliteOptions = {}): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { writer = startWriter(), shared = false, isServer = true } = options;
  let listener: (news: News) => void = () => {};
  /** The writer replies in order. */
  const asking: { resolve(outcomes: readonly boolean[]): void; reject(error: Error): void }[] = [];
  writer.on('message', (message: FromWriter) => {
    if ('news' in message) for (const news of message.news) listener(news);
    else if ('failure' in message) asking.shift()?.reject(new Error(message.failure));
    else asking.shift()?.resolve(message.outcomes);
  });
  const ask = (message: ToWriter): Promise<readonly boolean[]> =>
    new Promise((resolve, reject) => {
      asking.push({ resolve, reject });
      writer.postMessage(message);
    });
  const hangUp = () => ask({ close: true }).finally(() => writer.close());

  const file = await loadDriver()
    .then(() => ask({ open: folder, isServer }))
    .then(() => openFile(databaseIn(folder)))
    .catch(async (error) => {
      await hangUp();
      throw error;
    });
  const db = queriesOn(file);
  const batches = new Batches<Order>((batch) => ask({ batch }));
  const order = ({ claims, changes }: Write, news: News | undefined): Promise<boolean> =>
    batches.add({ claims: claims?.map(bare), changes: changes.map(bare), news: shared ? news : undefined });
  return {
    shared,
    isListening: true,
    read: (job) => job(db).catch(asStorageError),
    write: (compose, news) => order(compose(db), news),
    append: ({ room, version, waiting, body }) =>
      order(
        { claims: [{ sql: APPEND, parameters: [room, version, waiting, body, room, version - 1] }], changes: [] },
        { room, about: 'entries' },
      ),
    whenDue: () => batches.whenDue(),
    listen(next) {
      listener = next;
    },
    async close() {
      await batches.finish();
      file.close();
      await hangUp();
    },
  };
}
