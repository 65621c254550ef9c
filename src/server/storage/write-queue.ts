/** Hands writes to SQLite's writer. Those that come close together share a transaction, and so one wait for the disk. */
import { once } from 'node:events';
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { type Statement, StorageError, type Write } from './database.ts';
import type { FromWriter, ToWriter } from './sqlite-writer.ts';

interface Queued {
  readonly write: Write;
  readonly resolve: (isKept: boolean) => void;
  readonly reject: (error: StorageError) => void;
}

/** A move holds much memory while it waits. If many do, collecting garbage slows the server, and still more wait. */
const ENOUGH_FOR_A_BATCH = 16;

/** A commit costs as much as a move, so on a busy server writes wait this long for company. */
const COMMIT_EVERY_MS = 10;

/** A compiled query also holds its whole syntax tree, which would be copied to the other thread. */
const bare = ({ sql, parameters }: Statement): Statement => ({ sql, parameters });

export class WriteQueue {
  private readonly writer: MessagePort;
  private readonly path: string;
  private readonly waiting: Queued[] = [];
  private sent: Queued[] = [];
  private sentAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private latest: Promise<unknown> = Promise.resolve();

  constructor(writer: MessagePort, path: string) {
    this.writer = writer;
    this.path = path;
    writer.on('message', (reply) => this.settle(reply));
  }

  add({ claims = [], changes }: Write): Promise<boolean> {
    const write = { claims: claims.map(bare), changes: changes.map(bare) };
    const outcome = new Promise<boolean>((resolve, reject) => this.waiting.push({ write, resolve, reject }));
    this.latest = outcome;
    // In a burst of moves, the reply would otherwise be read only after the last of them.
    const reply = this.sent.length > 0 && receiveMessageOnPort(this.writer);
    if (reply) this.settle(reply.message);
    else this.sendWhenDue();
    return outcome;
  }

  /** Finishes the writes that it has. */
  async close(): Promise<void> {
    await this.latest.catch(() => {});
    this.post('close');
    await once(this.writer, 'close');
  }

  private sendWhenDue(): void {
    if (this.sent.length > 0 || this.waiting.length === 0) return;
    if (this.waiting.length >= ENOUGH_FOR_A_BATCH) this.send();
    else this.timer ??= setTimeout(() => this.send(), Math.max(0, this.sentAt + COMMIT_EVERY_MS - performance.now()));
  }

  private send(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sent = this.waiting.splice(0);
    this.sentAt = performance.now();
    this.post({ path: this.path, batch: this.sent.map(({ write }) => write) });
  }

  private settle(reply: FromWriter): void {
    for (const [index, { resolve, reject }] of this.sent.splice(0).entries()) {
      if ('failure' in reply) reject(new StorageError(reply.failure));
      else resolve(reply.outcomes[index] === true);
    }
    this.sendWhenDue();
  }

  private post(message: ToWriter): void {
    this.writer.postMessage(message);
  }
}
