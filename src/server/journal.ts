/**
 * Something that is the sum of its entries in the database, such as a room. Memory holds that sum only as a cache.
 * A node works on it in turns, and between nodes the first to write a version wins.
 */
import pLimit from 'p-limit';
import { InputError } from '../core/input-error.ts';
import type { Payer } from './budgets.ts';
import type { Database } from './storage/database.ts';
import { append, entriesAfter, type Filing, type Versioned } from './storage/entries.ts';

const MOST_ATTEMPTS = 8;

/** Other nodes kept getting in first. */
export class BusyError extends InputError {}

export interface Journalled<Entry> {
  readonly version: number;
  /** Whether it has been changed in place since it last took in an entry. */
  readonly isAhead: boolean;
  /** Takes in another node's entry. Unless it returns true, the state is thrown away and restored. */
  follow(entry: Entry): boolean;
}

/** With a `filing`, the state has already taken in its entry. */
export interface Attempt<Entry extends Versioned> {
  readonly filing?: Filing<Entry> | undefined;
}

export class Journal<State extends Journalled<Entry>, Entry extends Versioned> {
  private readonly database: Database;
  private readonly id: string;
  private readonly restore: (entries: Entry[], payer: Payer) => Promise<State>;
  private readonly turns = pLimit(1);
  private state: State | undefined;
  private usedAt = performance.now();
  private closed = false;

  constructor(database: Database, id: string, restore: (entries: Entry[], payer: Payer) => Promise<State>) {
    this.database = database;
    this.id = id;
    this.restore = restore;
  }

  get cached(): State | undefined {
    return this.state;
  }

  get isBusy(): boolean {
    return this.turns.activeCount + this.turns.pendingCount > 0;
  }

  get isClosed(): boolean {
    return this.closed;
  }

  get idleMs(): number {
    return performance.now() - this.usedAt;
  }

  inTurn<T>(job: () => Promise<T>): Promise<T> {
    // Left unanswered: the connection is about to close, and the page will ask the next server.
    if (this.closed) return new Promise(() => {});
    this.usedAt = performance.now();
    return this.turns(job);
  }

  /** Only within a turn. */
  async latest(payer: Payer): Promise<State> {
    const { state, database, id } = this;
    if (state && !database.shared) return state;
    this.state = undefined;
    const hasFollowed =
      state && (await entriesAfter<Entry>(database, id, state.version)).every((entry) => state.follow(entry));
    this.state = hasFollowed ? state : await this.restore(await entriesAfter(database, id, 0), payer);
    return this.state;
  }

  /** Only within a turn. Writes what `attempt` makes of the latest state, starting again if another node got in first. */
  async write<Made extends Attempt<Entry>>(payer: Payer, attempt: (state: State) => Promise<Made>): Promise<Made> {
    for (let tries = 0; tries < MOST_ATTEMPTS; tries++) {
      // The cache is nearly always current, and a write finds out if it is not. What writes nothing must ask.
      const state = this.state ?? (await this.latest(payer));
      const { version } = state;
      const wasBehind = async (): Promise<boolean> => (await this.latest(payer)).version !== version;
      // Only a change that has gone through, or a refusal that touched nothing, puts the cache back.
      this.state = undefined;
      let made: Made;
      try {
        made = await attempt(state);
      } catch (error) {
        if (!(error instanceof InputError) || state.isAhead) throw error;
        this.state = state;
        if (await wasBehind()) continue;
        throw error;
      }
      if (made.filing && !(await append(this.database, this.id, made.filing))) continue;
      this.state = state;
      if (made.filing || !(await wasBehind())) return made;
    }
    throw new BusyError('The server is too busy. Try again.');
  }

  forget(): void {
    this.state = undefined;
  }

  /** Finishes the turns that it has, and takes no more. */
  async close(): Promise<void> {
    this.closed = true;
    await this.turns(() => {});
  }
}
