import type { DestinationStream } from 'pino';
import type { Thinker } from './bot-pool.ts';
import type { OnlineGames } from './games/online-game.ts';
import type { Limits } from './limits.ts';
import type { Metrics } from './metrics.ts';
import type { Whereabouts } from './storage/open.ts';
import type { WriterLine } from './storage/sqlite.ts';

export interface ServerOptions extends Whereabouts {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  /** How many nodes this machine runs on the port; by default, one. */
  readonly processes?: number;
  /** To a writer on another thread or process; by default, this one writes to SQLite. */
  readonly sqliteWriter?: WriterLine;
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
  readonly metrics?: Metrics;
}
