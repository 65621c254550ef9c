/**
 * The one writer of a server's SQLite file. A commit waits for the disk, so this runs on another thread than the
 * games. It serves each of the server's nodes over a line, and tells each of the others' writes.
 */
import { join } from 'node:path';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { News, Statement, Write } from './database.ts';
import { migrate } from './schema.ts';
import { lockFile, openFile, preparingOnce, queriesOn, type SqliteFile } from './sqlite-file.ts';

export interface Order extends Write {
  readonly news?: News | undefined;
}

/** Each gets one reply. A batch is one transaction. */
export type ToWriter =
  | { readonly open: string; readonly isServer: boolean }
  | { readonly batch: readonly Order[] }
  | { readonly close: true };

/** For each write of a batch, whether it won its claims; or why nothing was done. News is no reply. */
export type FromWriter =
  { readonly outcomes: readonly boolean[] } | { readonly failure: string } | { readonly news: readonly News[] };

/** One end of a `MessageChannel`, or of what stands for one between processes. */
export interface Line<Sent, Heard> {
  postMessage(message: Sent): void;
  on(event: 'message', listener: (message: Heard) => void): unknown;
  close(): void;
}

type NodeLine = Line<FromWriter, ToWriter>;

export const databaseIn = (folder: string): string => join(folder, 'stardeck.sqlite');

/** Starts a writer on this thread, for one node. It ends when the returned port is closed. */
export function startWriter(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  new SqliteWriter().serve(port1);
  return port2;
}

export class SqliteWriter {
  private readonly turns = pLimit(1);
  private readonly nodes = new Set<NodeLine>();
  private open: { file: SqliteFile; lock: SqliteFile | undefined; run(statement: Statement): number } | undefined;

  serve(line: NodeLine): void {
    line.on('message', (message) =>
      this.turns(() => this.carryOut(line, message)).then(
        (outcomes) => line.postMessage({ outcomes }),
        (error: Error) => line.postMessage({ failure: error.message }),
      ),
    );
  }

  private async carryOut(line: NodeLine, message: ToWriter): Promise<boolean[]> {
    if ('batch' in message) return this.commit(line, message.batch);
    if ('open' in message) {
      if (!this.open) await this.start(message.open, message.isServer);
      this.nodes.add(line);
    } else if (this.nodes.delete(line) && this.nodes.size === 0) this.stop();
    return [];
  }

  private async start(folder: string, isServer: boolean): Promise<void> {
    const lock = isServer ? await lockFile(join(folder, 'stardeck.lock')) : undefined;
    let file: SqliteFile | undefined;
    try {
      file = await openFile(databaseIn(folder));
      // Kysely wraps only PostgreSQL's migrations in a transaction; half a migration would stop every later start.
      file.exec('begin immediate');
      await migrate(queriesOn(file));
      file.exec('commit');
    } catch (error) {
      if (file?.isTransaction) file.exec('rollback');
      file?.close();
      lock?.close();
      throw error;
    }
    const prepare = preparingOnce(file);
    this.open = { file, lock, run: ({ sql, parameters }) => Number(prepare(sql).run(...parameters).changes) };
  }

  private stop(): void {
    const { open } = this;
    this.open = undefined;
    try {
      // The driver lets go of the file only once its statements are collected, so closing would leave this undone.
      open?.file.exec('pragma wal_checkpoint(truncate)');
    } finally {
      open?.file.close();
      open?.lock?.close();
    }
  }

  private commit(from: NodeLine, batch: readonly Order[]): boolean[] {
    if (!this.open) throw new Error('The database is closed');
    const { file, run } = this.open;
    let outcomes: boolean[];
    file.exec('begin immediate');
    try {
      outcomes = batch.map(({ claims = [], changes }) => {
        for (const claim of claims) if (run(claim) === 0) return false;
        for (const change of changes) run(change);
        return true;
      });
      file.exec('commit');
    } finally {
      if (file.isTransaction) file.exec('rollback');
    }
    const news = batch.flatMap(({ news }, index) => (news && outcomes[index] ? news : []));
    if (news.length > 0) for (const node of this.nodes) if (node !== from) node.postMessage({ news });
    return outcomes;
  }
}
