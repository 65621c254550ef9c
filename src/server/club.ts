/** Online play: opens the database, starts what runs on a timer, and stops it all in order. */
import type { Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Doorkeeper } from './accounts/doorkeeper.ts';
import { Addresses } from './addresses.ts';
import { botPool } from './bot-pool.ts';
import { BotQueue } from './bot-queue.ts';
import { Budgets } from './budgets.ts';
import { Events } from './events/events.ts';
import { Pairer } from './events/pairer.ts';
import { Steward } from './events/steward.ts';
import { ONLINE_GAMES } from './games/online-game.ts';
import { Lobby } from './lobby.ts';
import { networkOrigin } from './network.ts';
import type { ServerOptions } from './options.ts';
import { QuickMatch } from './quick-match.ts';
import { Ladders } from './ratings/ladders.ts';
import { Rooms } from './rooms/rooms.ts';
import { type Club, report, type Services } from './services.ts';
import { openSockets, readOrigin } from './sockets.ts';
import { packFinished } from './storage/history.ts';
import { openDatabase } from './storage/open.ts';
import { NoDriverError } from './storage/sqlite-file.ts';
import { threadLoad } from './thread-load.ts';
import { BEAT_MS, Uptime } from './uptime.ts';

type Basics = Pick<Services, 'limits' | 'log' | 'metrics'>;

/** So that an old database is packed in the background of play. */
const PACKED_AT_ONCE = 100;

export interface OpenClub extends Pick<Services, 'database'> {
  /** Whether the last write to the database went through, and news of other nodes arrives. */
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
  const { games = ONLINE_GAMES, thinker = botPool(options.processes ?? 1), trustProxy = false } = options;
  const { limits } = basics;
  const load = threadLoad();
  const budgets = new Budgets(limits, load);
  const services = { ...basics, database, uptime, games, budgets, bots: new BotQueue(thinker, load) };
  const rooms = new Rooms(services);
  const lobby = new Lobby(services, rooms);
  const addresses = new Addresses(limits);
  const ladders = new Ladders(database);
  const doorkeeper = new Doorkeeper(services);
  const quickMatch = new QuickMatch(services, rooms, lobby, ladders);
  const events = new Events(services);
  const steward = new Steward(services, events, rooms, lobby);
  const pairer = new Pairer();
  const club: Club = {
    ...services,
    rooms,
    lobby,
    quickMatch,
    ladders,
    doorkeeper,
    events,
    steward,
    pairer,
    networkOrigin: () => (trustProxy ? undefined : networkOrigin(http.address() as AddressInfo)),
  };
  const io = openSockets(http, club, addresses, { origins, trustProxy });
  database.listen((news) => {
    if (!news) rooms.refreshAll();
    else if (news.about !== 'sessions') return rooms.hear(news.room, news.about);
    void doorkeeper.recheck(news?.room);
  });

  let isHealthy = true;
  const beat = async (): Promise<void> => {
    rooms.sweep();
    events.sweep();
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
    budgets.forgetQuiet();
    doorkeeper.forgetQuiet();
    // A password that the host resets beside a server on SQLite makes no news.
    await doorkeeper.recheck();
    await lobby.closeStaleTables().catch((error) => report(basics, error));
  };
  const pack = (): Promise<void> => packFinished(database, PACKED_AT_ONCE).catch((error) => void report(basics, error));
  // The beat reports a database that is down.
  const tend = (): Promise<void> => steward.makeRounds().catch((error) => void (isHealthy && report(basics, error)));
  let clocksStand = uptime.isStopped;
  // Apart from the beat, which a database that hangs would hold up.
  const tellOfClocks = async (): Promise<void> => {
    if (clocksStand === uptime.isStopped) return;
    clocksStand = !clocksStand;
    io.emit('clocks', { stopped: clocksStand });
    if (!clocksStand) rooms.showAll();
  };
  io.on('connection', (socket) => clocksStand && socket.emit('clocks', { stopped: true }));
  const stops = [
    repeat(beat, BEAT_MS),
    repeat(tellOfClocks, BEAT_MS / 4),
    repeat(tidy, Math.min(60_000, limits.openForMs)),
    repeat(pack, limits.packEveryMs),
    repeat(tend, limits.tendEveryMs),
  ];

  return {
    database,
    get isHealthy() {
      return isHealthy && database.isListening;
    },
    async close() {
      await Promise.all(stops.map((stop) => stop()));
      await steward.stop();
      await events.close();
      // Moves under way are written and acknowledged. Then the transports close, which makes pages reconnect.
      await rooms.close();
      await new Promise((resolve) => setImmediate(resolve));
      io.engine.close();
      await thinker.close();
      await pairer.close();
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
  options: ServerOptions,
  basics: Basics,
): Promise<Pick<Services, 'database' | 'uptime'> | undefined> {
  const { limits, log } = basics;
  const opening = {
    writer: options.sqliteWriter,
    shared: (options.processes ?? 1) > 1,
    silenceMs: limits.nodeSilenceMs,
    onError: (error: Error) => report(basics, error),
  };
  try {
    const [database, uptime] = await openDatabase(options, opening, (opened) => Uptime.start(opened, limits));
    return { database, uptime };
  } catch (error) {
    const { cause } = error as Error;
    if (!(cause instanceof NoDriverError)) throw error;
    log.warn(`Online play is off: ${cause.message}. Install Stardeck again, or use --database-url.`);
    return undefined;
  }
}
