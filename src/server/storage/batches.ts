/** Writes that come close together share a transaction, and so one wait for the disk. One batch is under way at a time. */
import { StorageError } from './database.ts';

interface Queued<Item> {
  readonly item: Item;
  readonly resolve: (isKept: boolean) => void;
  readonly reject: (error: StorageError) => void;
}

/** A move holds much memory while it waits. If many do, collecting garbage slows the server, and still more wait. */
const ENOUGH_FOR_A_BATCH = 32;

/** A commit costs as much as a move, so the next waits for company: this long for each write in the last. */
const WAIT_FOR_EACH_MS = 4;
const LONGEST_WAIT_MS = 30;

export class Batches<Item> {
  private readonly commit: (batch: Item[]) => Promise<readonly boolean[]>;
  private readonly waiting: Queued<Item>[] = [];
  private isCommitting = false;
  private dueAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private latest: Promise<unknown> = Promise.resolve();

  /** `commit` says of each item whether it was kept. If it rejects, none was. */
  constructor(commit: (batch: Item[]) => Promise<readonly boolean[]>) {
    this.commit = commit;
  }

  add(item: Item): Promise<boolean> {
    const outcome = new Promise<boolean>((resolve, reject) => this.waiting.push({ item, resolve, reject }));
    this.latest = outcome;
    this.sendWhenDue();
    return outcome;
  }

  async finish(): Promise<void> {
    await this.latest.catch(() => {});
  }

  private sendWhenDue(): void {
    if (this.isCommitting || this.waiting.length === 0) return;
    if (this.waiting.length >= ENOUGH_FOR_A_BATCH) void this.send();
    else this.timer ??= setTimeout(() => this.send(), Math.max(0, this.dueAt - performance.now()));
  }

  private async send(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isCommitting = true;
    const batch = this.waiting.splice(0);
    this.dueAt = performance.now() + Math.min(LONGEST_WAIT_MS, WAIT_FOR_EACH_MS * batch.length);
    try {
      const outcomes = await this.commit(batch.map(({ item }) => item));
      for (const [index, { resolve }] of batch.entries()) resolve(outcomes[index] === true);
    } catch (cause) {
      for (const { reject } of batch) reject(new StorageError(cause));
    }
    this.isCommitting = false;
    this.sendWhenDue();
  }
}
