/** Commits to SQLite. A commit waits for the disk, so this runs on another thread than the games. */
import { on } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type Sqlite from 'better-sqlite3';
import type { Statement, Write } from './database.ts';
import { loadDriver, openFile, preparingOnce } from './sqlite-file.ts';

/** Each batch is one transaction, and gets one reply. After `close`, the writer closes its port. */
export type ToWriter = { readonly path: string; readonly batch: readonly Write[] } | 'close';

/** For each write, whether it won its claims; or why none of them was made. */
export type FromWriter = { readonly outcomes: readonly boolean[] } | { readonly failure: Error };

/** Starts a writer on this thread. It ends when the returned port is closed. */
export function startWriter(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  void serve(port1);
  return port2;
}

async function serve(port: MessagePort): Promise<void> {
  let file: Sqlite.Database | undefined;
  let commit: ((batch: readonly Write[]) => boolean[]) | undefined;
  const reply = (message: FromWriter): void => port.postMessage(message);
  for await (const [message] of on(port, 'message', { close: ['close'] }) as AsyncIterable<[ToWriter]>) {
    if (message === 'close') break;
    try {
      file ??= openFile(await loadDriver(), message.path);
      commit ??= committerFor(file);
      reply({ outcomes: commit(message.batch) });
    } catch (error) {
      // The driver's own errors lose their message on the way to another thread.
      reply({ failure: new Error((error as Error).message) });
    }
  }
  file?.close();
  port.close();
}

function committerFor(file: Sqlite.Database): (batch: readonly Write[]) => boolean[] {
  const prepare = preparingOnce(file);
  const run = ({ sql, parameters }: Statement): number => prepare(sql).run(parameters).changes;
  const carryOut = ({ claims = [], changes }: Write): boolean => {
    for (const claim of claims) if (run(claim) === 0) return false;
    for (const change of changes) run(change);
    return true;
  };
  return file.transaction((batch: readonly Write[]) => batch.map(carryOut));
}
