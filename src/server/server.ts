/** Starts the server: the page over HTTP, and online games over sockets. */
import { pino } from 'pino';
import { InputError } from '../core/input-error.ts';
import { type OpenClub, openClub } from './club.ts';
import { createApp } from './http.ts';
import { LIMITS } from './limits.ts';
import { Metrics } from './metrics.ts';
import type { ServerOptions } from './options.ts';
import { publicGames } from './public-games.ts';

export interface RunningServer {
  readonly url: string;
  /** Finishes the moves under way first. */
  close(): Promise<void>;
}

/** Throws `InputError` if the address or the database cannot be had. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, logLevel = 'info', logTo = process.stderr } = options;
  const log = pino({ level: logLevel, timestamp: pino.stdTimeFunctions.isoTime, base: undefined }, logTo);
  const basics = { log, limits: { ...LIMITS, ...options.limits }, metrics: options.metrics ?? new Metrics() };
  let club: OpenClub | undefined;
  const app = await createApp(options, basics, () => (club ? (club.isHealthy ? 'ok' : 'failing') : 'offline'));
  await app.register(publicGames, { database: () => club?.database });
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await club?.close();
    await app.close();
  };
  try {
    club = await openClub(app.server, options, basics);
    const url = await app.listen({ port, host });
    return {
      url,
      close() {
        closing ??= close().then(() => log.info('stopped'));
        return closing;
      },
    };
  } catch (error) {
    await close();
    throw explained(error as NodeJS.ErrnoException, options);
  }
}

function explained(error: NodeJS.ErrnoException, { port, host }: ServerOptions): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new InputError(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
    case 'EACCES':
      return new InputError(`You may not listen on port ${port}. Choose one above 1023 with --port.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new InputError(`"${host}" is not an address of this machine. Try --host 0.0.0.0.`);
    default:
      return error;
  }
}
