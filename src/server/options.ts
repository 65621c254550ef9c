import type { MessagePort } from 'node:worker_threads';
import type { DestinationStream } from 'pino';
import type { Thinker } from './bot-pool.ts';
import type { OnlineGames } from './games/online-game.ts';
import type { Limits } from './limits.ts';

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  /** The folder of the SQLite file; by default, the user's data folder. */
  readonly data?: string;
  /** From `startWriter` on another thread; by default, this one writes to SQLite. */
  readonly sqliteWriter?: MessagePort;
  /** A PostgreSQL address, to use instead of SQLite. */
  readonly databaseUrl?: string;
  /** Origins besides the server's own whose pages may connect, as `https://club.example`. */
  readonly origins?: readonly string[];
  /** One proxy stands in front, and names the client in X-Forwarded-For. */
  readonly trustProxy?: boolean;
  readonly logLevel?: string;
  /** By default, standard error. */
  readonly logTo?: DestinationStream;
  /** The folder of the built page; by default, the package's dist/web. */
  readonly page?: string;
  readonly limits?: Partial<Limits>;
  readonly games?: OnlineGames;
  readonly thinker?: Thinker;
}
