/** Starts the server. */
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { InputError } from '../core/input-error.ts';

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  /** The folder of the SQLite file; by default, the user's data folder. */
  readonly data?: string;
  /** A PostgreSQL address, to use instead of SQLite. */
  readonly databaseUrl?: string;
  /** The folder of the built page; by default, the package's dist/web. */
  readonly page?: string;
}

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Throws `InputError` if the address cannot be had. */
export async function startServer({ port, host, page }: ServerOptions): Promise<RunningServer> {
  const app = Fastify();
  // Both src/server and dist/server lie two folders below the package.
  await app.register(fastifyStatic, { root: page ?? fileURLToPath(new URL('../../dist/web', import.meta.url)) });
  try {
    return { url: await app.listen({ port, host }), close: () => app.close() };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new InputError(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
  }
}
