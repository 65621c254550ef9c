/** Shares the bots' threads among the guests who seated them, by the time that each one's bots have taken. */
import type { Tuning } from '../sim/lab/tuning.ts';
import type { BotTask } from '../table/bot-task.ts';
import type { Thinker } from './bot-pool.ts';

const LEAST_EFFORT = 0.1;

/** On a host of few cores a thinking bot slows the games, whatever its priority. Past this load of theirs it thinks less. */
const EASY_LOAD = 0.25;

/**
 * Effort alone does not bound the time: some positions are ten times as costly, and a busy host starves the threads.
 * So a search ends this long after it was asked for or, if it has waited longer, soon after it begins.
 */
const ANSWER_WITHIN_MS = 1500;
const LEAST_SEARCH_MS = 200;

interface Sponsor {
  readonly waiting: (() => void)[];
  thinking: number;
  /** Milliseconds. A newcomer starts level with the sponsor who was last served. */
  used: number;
}

export class BotQueue {
  private readonly thinker: Thinker;
  private readonly gamesLoad: () => number;
  private readonly sponsors = new Map<string, Sponsor>();
  private thinking = 0;
  private level = 0;

  /** `gamesLoad` tells the share of its time for which the games' thread is busy. */
  constructor(thinker: Thinker, gamesLoad: () => number) {
    this.thinker = thinker;
    this.gamesLoad = gamesLoad;
  }

  /** The key of the bot's answer. */
  think(guest: string, task: BotTask): Promise<string> {
    const dueAt = performance.now() + ANSWER_WITHIN_MS;
    return this.inTurn(guest, (sponsor) => {
      const withinMs = Math.max(LEAST_SEARCH_MS, dueAt - performance.now());
      return this.thinker.think({ ...task, effort: this.effortFor(sponsor), withinMs });
    });
  }

  tune(guest: string, tuning: Tuning): Promise<Tuning> {
    return this.inTurn(guest, () => this.thinker.tune(tuning));
  }

  private async inTurn<T>(guest: string, work: (sponsor: Sponsor) => Promise<T>): Promise<T> {
    const sponsor = this.sponsors.get(guest) ?? { waiting: [], thinking: 0, used: this.level };
    this.sponsors.set(guest, sponsor);
    await new Promise<void>((resolve) => {
      sponsor.waiting.push(resolve);
      this.serve();
    });
    const start = performance.now();
    try {
      return await work(sponsor);
    } finally {
      sponsor.used += performance.now() - start;
      sponsor.thinking--;
      this.thinking--;
      if (sponsor.thinking + sponsor.waiting.length === 0) this.sponsors.delete(guest);
      this.serve();
    }
  }

  private effortFor(sponsor: Sponsor): number {
    const spare = this.thinker.threads * Math.min(1, EASY_LOAD / this.gamesLoad()) ** 2;
    return Math.max(LEAST_EFFORT, Math.min(1, spare, this.shareOf(sponsor)));
  }

  /** A sponsor's share of the threads is spread over their bots, so a crowd of them weakens nobody else's further. */
  private shareOf({ waiting, thinking }: Sponsor): number {
    if ([...this.sponsors.values()].every((other) => other.waiting.length === 0)) return 1;
    return this.thinker.threads / this.sponsors.size / (waiting.length + thinking);
  }

  private serve(): void {
    if (this.thinking >= this.thinker.threads) return;
    const [next] = [...this.sponsors.values()]
      .filter(({ waiting }) => waiting.length > 0)
      .sort((a, b) => a.thinking - b.thinking || a.used - b.used);
    if (!next) return;
    this.level = Math.max(this.level, next.used);
    next.thinking++;
    this.thinking++;
    next.waiting.shift()?.();
  }
}
