/** What the parts of one running server share. */
import type { Logger } from 'pino';
import { InputError } from '../core/input-error.ts';
import type { Doorkeeper } from './accounts/doorkeeper.ts';
import type { BotQueue } from './bot-queue.ts';
import type { Budgets } from './budgets.ts';
import type { Events } from './events/events.ts';
import type { Pairer } from './events/pairer.ts';
import type { Steward } from './events/steward.ts';
import type { OnlineGames } from './games/online-game.ts';
import type { Limits } from './limits.ts';
import type { Lobby } from './lobby.ts';
import type { Metrics } from './metrics.ts';
import type { QuickMatch } from './quick-match.ts';
import type { Ladders } from './ratings/ladders.ts';
import type { Rooms } from './rooms/rooms.ts';
import { forLog } from './secrets.ts';
import { type Database, StorageError } from './storage/database.ts';
import type { Uptime } from './uptime.ts';

export interface Services {
  readonly database: Database;
  readonly uptime: Uptime;
  readonly games: OnlineGames;
  readonly bots: BotQueue;
  readonly budgets: Budgets;
  readonly limits: Limits;
  readonly log: Logger;
  readonly metrics: Metrics;
}

/** The services, and what is built on them. */
export interface Club extends Services {
  readonly rooms: Rooms;
  readonly lobby: Lobby;
  readonly quickMatch: QuickMatch;
  readonly ladders: Ladders;
  readonly doorkeeper: Doorkeeper;
  readonly events: Events;
  readonly steward: Steward;
  readonly pairer: Pairer;
  /** Where others on the host's network find the server, if it lets them in and has no proxy. */
  networkOrigin(): string | undefined;
}

/** Counts and logs a failure, and returns what a player may be told: a fault's own message could name a hidden card. */
export function report({ log, metrics }: Pick<Services, 'log' | 'metrics'>, error: unknown, table?: string): string {
  if (error instanceof InputError) {
    metrics.refusals.inc();
    return error.message;
  }
  const isStorage = error instanceof StorageError;
  const cause = isStorage ? error.cause : error;
  metrics.faults.inc({ kind: isStorage ? 'database' : 'game' });
  // Only the stack: a driver's error object can carry the values of its query.
  const stack = cause instanceof Error ? cause.stack : String(cause);
  log.error({ table: table && forLog(table), stack }, isStorage ? 'database failed' : 'fault');
  return isStorage ? error.message : 'The server met a fault. The game is as it was before this move.';
}
