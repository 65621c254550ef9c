import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import type { Tuning } from '../sim/lab/tuning.ts';
import type { BotTask } from '../table/bot-task.ts';

export interface Thinker {
  /** How many tasks it works on at once. */
  readonly threads: number;
  /** The key of the bot's answer. */
  think(task: BotTask): Promise<string>;
  /** The search for a sideboard plan, one block of games further. */
  tune(tuning: Tuning): Promise<Tuning>;
  close(): Promise<void>;
}

/** This node's share of the cores, if the machine runs `nodes`. Threads start when needed, and end when idle. */
export function botPool(nodes: number): Thinker {
  const threads = Math.max(1, Math.floor(availableParallelism() / nodes) - 1);
  const pool = new Piscina({
    filename: new URL(`bot-worker${extname(import.meta.url)}`, import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    // People's moves go first, where the system allows it.
    niceIncrement: 10,
    idleTimeout: 5 * 60_000,
  });
  return {
    threads,
    think: (task) => pool.run(task),
    tune: (tuning) => pool.run(tuning, { name: 'tune' }),
    close: () => pool.destroy(),
  };
}
