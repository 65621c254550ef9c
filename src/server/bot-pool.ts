import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import type { BotTask } from '../table/bot-task.ts';

export interface Thinker {
  /** The key of the bot's answer. */
  think(task: BotTask): Promise<string>;
  close(): Promise<void>;
}

/** Threads start when a bot first needs one, and end when idle. */
export function botPool(): Thinker {
  const pool = new Piscina<BotTask, string>({
    filename: new URL(`bot-worker${extname(import.meta.url)}`, import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    idleTimeout: 5 * 60_000,
  });
  return { think: (task) => pool.run(task), close: () => pool.destroy() };
}
