/** Online play: opens the database, starts what runs on a timer, and stops it all in order. */
import type { Server as HttpServer } from 'node:http';
import envPaths from 'env-paths';
import { InputError } from '../core/input-error.ts';
import { Addresses } from './addresses.ts';
import { botPool } from './bot-pool.ts';
import { ONLINE_GAMES } from './games/online-game.ts';
import { Lobby } from './lobby.ts';
import type { ServerOptions } from './options.ts';
import { Rooms } from './rooms/rooms.ts';
import { report, type Services } from './services.ts';
import { openSockets, readOrigin } from './sockets.ts';
import { type Database, StorageError } from './storage/database.ts';
import { openSqlite } from './storage/sqlite.ts';
import { NoDriverError } from './storage/sqlite-file.ts';
import { BEAT_MS, Uptime } from './uptime.ts';

type Basics = Pick<Services, 'limits' | 'log' | 'metrics'>;

export interface OpenClub {
  /** Whether the last write to the database went through. */
  readonly isHealthy: boolean;
  close(): Promise<void>;
}

/** `undefined` if there is no database driver. */
export async function openClub(
  http: HttpServer,
  options: ServerOptions,
  basics: Basics,
): Promise<OpenClub | undefined> {
  const origins = (options.origins ?? []).map(readOrigin);
  const storage = await openStorage(options, basics);
  if (!storage) return undefined;
  const { database, uptime } = storage;
  const { games = ONLINE_GAMES, thinker = botPool(), trustProxy = false } = options;
  const services = { ...basics, database, uptime, games, thinker };
  const rooms = new Rooms(services);
  const lobby = new Lobby(services, rooms);
  const addresses = new Addresses(basics.limits);
  const io = openSockets(http, { ...services, rooms, lobby }, addresses, { origins, trustProxy });

  let isHealthy = true;
  const beat = async (): Promise<void> => {
    rooms.sweep();
    isHealthy = await uptime.beat().then(
      (nodesChanged) => {
        if (nodesChanged || !isHealthy) rooms.refreshAll();
        return true;
      },
      (error) => {
        if (isHealthy) report(basics, error);
        return false;
      },
    );
  };
  const tidy = async (): Promise<void> => {
    addresses.forgetQuiet();
    await lobby.closeStaleTables().catch((error) => report(basics, error));
  };
  const stops = [repeat(beat, BEAT_MS), repeat(tidy, Math.min(60_000, basics.limits.openForMs))];

  return {
    get isHealthy() {
      return isHealthy;
    },
    async close() {
      await Promise.all(stops.map((stop) => stop()));
      // Moves under way are written and acknowledged. Then the transports close, which makes pages reconnect.
      await rooms.close();
      await new Promise((resolve) => setImmediate(resolve));
      io.engine.close();
      await thinker.close();
      await database.close();
    },
  };
}

/** Runs never overlap. The returned function stops them, and waits for one under way. */
function repeat(job: () => Promise<void>, everyMs: number): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= job().finally(() => {
      running = undefined;
    });
  }, everyMs);
  return async () => {
    clearInterval(timer);
    await running;
  };
}

/** Starting the uptime is the first write, so a database that cannot be written is refused here. */
async function openStorage(
  { databaseUrl, data, sqliteWriter }: ServerOptions,
  basics: Basics,
): Promise<Pick<Services, 'database' | 'uptime'> | undefined> {
  const folder = data ?? envPaths('stardeck', { suffix: '' }).data;
  if (databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new InputError('The database address must start with postgres://. For SQLite, leave it out.');
  }
  let database: Database | undefined;
  try {
    if (databaseUrl === undefined) database = await openSqlite(folder, sqliteWriter);
    else {
      const { openPostgres } = await import('./storage/postgres.ts');
      database = await openPostgres(databaseUrl, (error) => report(basics, new StorageError(error)));
    }
    return { database, uptime: await Uptime.start(database, basics.limits) };
  } catch (error) {
    await database?.close();
    if (error instanceof NoDriverError) {
      basics.log.warn(`Online play is off: ${error.message}. Install it, or use --database-url.`);
      return undefined;
    }
    const what = databaseUrl === undefined ? `the database in ${folder}` : 'the PostgreSQL database';
    const cause = error instanceof StorageError ? error.cause : error;
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new InputError(`Cannot open ${what}. ${message || code}`, { cause });
  }
}
