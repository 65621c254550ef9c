/**
 * Each guest pays for the game thread's time that their requests take, and so does their address. Whoever is in debt
 * waits, and nobody else does.
 */
import { setImmediate as nextLoop, setTimeout as sleep } from 'node:timers/promises';
import type { TokenBucket } from 'limiter';
import pLimit from 'p-limit';
import { InputError } from '../core/input-error.ts';
import type { Limits } from './limits.ts';
import { fullBucket, isFull } from './token-bucket.ts';

/** A thread that is this busy has no room for a whole burst, so a guest keeps only a share of theirs. */
const BUSY = 0.35;
const BURST_KEPT = 0.1;

export class Payer {
  private readonly budgets: readonly TokenBucket[];

  constructor(...budgets: TokenBucket[]) {
    this.budgets = budgets;
  }

  /** How long until every debt is paid off. */
  get waitMs(): number {
    return Math.max(0, ...this.budgets.map((budget) => budget.getWaitTime(0)));
  }

  charge(ms: number): void {
    for (const budget of this.budgets) budget.content -= ms;
  }

  /** Charges for `work` up to its first `await`. */
  timed<T>(work: () => T): T {
    const start = performance.now();
    try {
      return work();
    } finally {
      this.charge(performance.now() - start);
    }
  }
}

/** For work that the server does of its own accord. */
export const NOBODY = new Payer();

interface Share {
  readonly budget: TokenBucket;
  readonly turns: ReturnType<typeof pLimit>;
}

export class Budgets {
  private readonly limits: Limits;
  private readonly load: () => number;
  private readonly shares = new Map<string, Share>();

  /** `load` tells the share of its time for which the thread is busy. */
  constructor(limits: Limits, load: () => number) {
    this.limits = limits;
    this.load = load;
  }

  /** A guest's jobs run one at a time, so no two of them can pass a limit together. */
  async inTurn<T>(guest: string, address: TokenBucket | undefined, job: (payer: Payer) => Promise<T>): Promise<T> {
    const { budget, turns } = this.shareOf(guest);
    const most = this.limits.waitingRequestsPerGuest;
    if (turns.pendingCount >= most) throw new InputError(`Too many requests: ${most} of yours are waiting.`);
    const payer = address ? new Payer(budget, address) : new Payer(budget);
    const hasQueued = turns.activeCount + turns.pendingCount > 0;
    return turns(async () => {
      // Refusals wait for no disk, so a burst of them would otherwise run without a break.
      if (hasQueued) await nextLoop();
      if (this.load() > BUSY) this.cutBurst(budget);
      for (let wait = payer.waitMs; wait > 0; wait = payer.waitMs) await sleep(wait, undefined, { ref: false });
      return job(payer);
    });
  }

  forgetQuiet(): void {
    for (const [guest, { budget, turns }] of this.shares) {
      if (turns.activeCount + turns.pendingCount === 0 && isFull(budget)) this.shares.delete(guest);
    }
  }

  private cutBurst(budget: TokenBucket): void {
    budget.drip();
    budget.content = Math.min(budget.content, BURST_KEPT * budget.bucketSize);
  }

  private shareOf(guest: string): Share {
    const { workMsPerSecond, workBurstMs } = this.limits;
    const share = this.shares.get(guest) ?? {
      budget: fullBucket(workMsPerSecond, 'second', workBurstMs),
      turns: pLimit(1),
    };
    this.shares.set(guest, share);
    return share;
  }
}
