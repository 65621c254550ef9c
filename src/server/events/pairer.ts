/** A large round is paired on another thread, so that no game's move waits for it. */
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { type SwissTask, swissTables } from '../../events/schedule.ts';

/** So few are paired in about the time of a move, and far sooner than a thread starts. */
const MOST_IN_PLACE = 16;

export class Pairer {
  private pool: Piscina<SwissTask, number[][]> | undefined;

  async pair(task: SwissTask): Promise<number[][]> {
    if (task.field.length <= MOST_IN_PLACE) return swissTables(task);
    this.pool ??= new Piscina({
      filename: new URL(`pairing-worker${extname(import.meta.url)}`, import.meta.url).href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 60_000,
    });
    return this.pool.run(task);
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
