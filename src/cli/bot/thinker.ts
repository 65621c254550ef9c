/** An agent on a thread of its own, so that one that hangs loses its game and leaves the connection alive. */
import type { Verdict } from '../../agents/consult.ts';
import { InputError } from '../../core/input-error.ts';
import type { GameId } from '../../table/games.ts';
import { type AgentPool, crashOf, GRACE_MS, openAgentPool } from '../agents/pool.ts';
import { moduleBeside } from '../sim/module-beside.ts';
import type { TurnDone, TurnWork } from './turn-worker.ts';

export class Thinker {
  private readonly pool: AgentPool<TurnWork, TurnDone> = openAgentPool(moduleBeside(import.meta.url, 'turn-worker'), 1);
  private readonly name: string;
  private readonly seconds: number;

  constructor(name: string, seconds: number) {
    this.name = name;
    this.seconds = seconds;
  }

  /** Throws `InputError` if the agent cannot be loaded. */
  async prepare(game: GameId): Promise<void> {
    await this.pool.run({ name: this.name, seconds: this.seconds, game });
  }

  /** Nothing, if the agent needed a fork that could not be made. */
  async think(game: GameId, turn: NonNullable<TurnWork['turn']>): Promise<Verdict | undefined> {
    const { name, seconds } = this;
    await this.prepare(game);
    const signal = AbortSignal.timeout(Math.ceil(seconds * 1000) + GRACE_MS);
    try {
      return (await this.pool.run({ name, seconds, game, turn }, signal)).verdict;
    } catch (error) {
      if (error instanceof InputError) throw error;
      return { fault: `${name} ${crashOf(error, signal, seconds)}` };
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
