/** Writes that come close together share a transaction, and so one wait for the disk. One batch is under way at a time. */
import { StorageError } from './database.ts';

interface Queued<Item> {
  readonly item: Item;
  readonly resolve: (isKept: boolean) => void;
  readonly reject: (error: StorageError) => void;
}

/** While a batch is worked on, nothing else is heard. */
const ENOUGH_FOR_A_BATCH = 32;

/** A commit costs as much as a move, so the next waits for company: this long for each write in the last. */
const WAIT_FOR_EACH_MS = 4;
const LONGEST_WAIT_MS = 30;

export class Batches<Item> {
  private readonly commit: (batch: Item[]) => Promise<readonly boolean[]>;
  private readonly waiting: Queued<Item>[] = [];
  /** Those who will make their writes when the next batch is due. */
  private readonly expected: (() => void)[] = [];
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

  /** What is added at once, when this resolves, goes with the next commit. */
  whenDue(): Promise<void> {
    const due = new Promise<void>((resolve) => this.expected.push(resolve));
    this.sendWhenDue();
    return due;
  }

  async finish(): Promise<void> {
    await this.latest.catch(() => {});
  }

  private sendWhenDue(): void {
    const count = this.waiting.length + this.expected.length;
    if (this.isCommitting || count === 0) return;
    if (count >= ENOUGH_FOR_A_BATCH) this.gather();
    else this.timer ??= setTimeout(() => this.gather(), Math.max(0, this.dueAt - performance.now()));
  }

  private gather(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isCommitting = true;
    for (const call of this.expected.splice(0)) call();
    const start = performance.now();
    setImmediate(async () => {
      const batch = this.waiting.splice(0);
      this.dueAt = start + Math.min(LONGEST_WAIT_MS, WAIT_FOR_EACH_MS * batch.length);
      if (batch.length > 0) await this.send(batch);
      this.isCommitting = false;
      this.sendWhenDue();
    });
  }

  private async send(batch: readonly Queued<Item>[]): Promise<void> {
    try {
      const outcomes = await this.commit(batch.map(({ item }) => item));
      for (const [index, { resolve }] of batch.entries()) resolve(outcomes[index] === true);
    } catch (cause) {
      for (const { reject } of batch) reject(new StorageError(cause));
    }
  }
}
