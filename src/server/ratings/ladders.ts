/** Each ladder's ratings, worked out from its results. Memory is a cache: a correction makes it start again. */
import { setImmediate as nextLoop } from 'node:timers/promises';
import pLimit from 'p-limit';
import { deviationAt, type Rating, rate, SURE_WITHIN, UNRATED } from '../../events/ratings.ts';
import type { Rung } from '../../protocol/account-messages.ts';
import type { Database } from '../storage/database.ts';
import { type Cursor, type Detail, ratedAfter, revisionOf } from '../storage/results.ts';

/** Games get the thread between two pages. */
const PAGE = 250;

/** How many of each player's latest matches are remembered with what they changed. */
export const STEPS_KEPT = 100;

export class Ladder {
  readonly ratings = new Map<string, Rating>();
  readonly bots = new Set<string>();
  readonly steps = new Map<string, { readonly result: string; readonly rating: number; readonly change: number }[]>();
  /** The sum of the revisions that have been taken in. */
  revision = 0;
  private cursor: Cursor = { played_at: 0, id: '' };

  rungOf(id: string): Rung {
    const held = this.ratings.get(id) ?? UNRATED;
    const { rating, wins, losses, draws } = held;
    const deviation = Math.round(deviationAt(held, Date.now()));
    return { rating: Math.round(rating), deviation, provisional: deviation > SURE_WITHIN, wins, losses, draws };
  }

  async catchUp(database: Database, name: string): Promise<void> {
    for (;;) {
      const rows = await ratedAfter(database, name, this.cursor, PAGE);
      for (const row of rows) this.take(row);
      if (rows.length < PAGE) return;
      await nextLoop();
    }
  }

  private take(row: Awaited<ReturnType<typeof ratedAfter>>[number]): void {
    const { id, played_at, first, second, score } = row;
    this.cursor = { id, played_at };
    this.revision += row.revision;
    if (score === null) return;
    const detail: Detail = JSON.parse(row.detail);
    const side = (player: string, index: number) => ({ id: player, isBot: detail.sides[index]?.kind === 'bot' });
    const sides = [side(first, 0), side(second, 1)] as const;
    for (const each of sides) if (each.isBot) this.bots.add(each.id);
    for (const [player, next] of rate(this.ratings, { at: played_at, sides, score })) {
      const rating = Math.round(next.rating);
      const change = rating - Math.round((this.ratings.get(player) ?? UNRATED).rating);
      this.steps.set(player, [...(this.steps.get(player) ?? []), { result: id, rating, change }].slice(-STEPS_KEPT));
      this.ratings.set(player, next);
    }
  }
}

export class Ladders {
  private readonly database: Database;
  private readonly known = new Map<string, Ladder>();
  private readonly turns = pLimit(1);

  constructor(database: Database) {
    this.database = database;
  }

  latest(name: string): Promise<Ladder> {
    return this.turns(async () => {
      const { database } = this;
      const revision = await revisionOf(database, name);
      let ladder = this.known.get(name) ?? new Ladder();
      if (ladder.revision === revision) return ladder;
      await ladder.catchUp(database, name);
      // What is missing lies behind the cursor: a correction, or a result that another node wrote late.
      if (ladder.revision !== (await revisionOf(database, name))) {
        ladder = new Ladder();
        await ladder.catchUp(database, name);
      }
      this.known.set(name, ladder);
      return ladder;
    });
  }
}
