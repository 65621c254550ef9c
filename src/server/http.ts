/** The page, its security headers, and the routes for operators. */
import { fileURLToPath } from 'node:url';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import fastifyStatic from '@fastify/static';
import Fastify, { type FastifyInstance } from 'fastify';
import { protocolSchema } from '../protocol/schema.ts';
import { addressOf } from './addresses.ts';
import { deckLinks } from './deck-links.ts';
import type { ServerOptions } from './options.ts';
import type { Services } from './services.ts';

// Both src/server and dist/server lie two folders below the package.
const BUILT_PAGE = fileURLToPath(new URL('../../dist/web', import.meta.url));

const POLICY = {
  defaultSrc: ["'self'"],
  // The bots' network runs in WebAssembly.
  scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
  imgSrc: ["'self'", 'data:', 'blob:', 'https://cdn.swu-db.com'],
  // The dialogs add a style element to stop the page behind them from scrolling.
  styleSrc: ["'self'", "'unsafe-inline'"],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

export type Health = 'ok' | 'offline' | 'failing';

export async function createApp(
  { page = BUILT_PAGE, trustProxy = false }: ServerOptions,
  { limits, metrics }: Pick<Services, 'limits' | 'metrics'>,
  health: () => Health,
): Promise<FastifyInstance> {
  const app = Fastify({ bodyLimit: limits.messageBytes, requestTimeout: 30_000, forceCloseConnections: true });
  // A club's network has no TLS, so nothing here may insist on it: HSTS is the proxy's to add.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    strictTransportSecurity: false,
  });
  await app.register(rateLimit, {
    max: limits.httpRequestsPerMinute,
    timeWindow: 60_000,
    keyGenerator: (request) => addressOf(request.raw, trustProxy),
  });
  await app.register(fastifyStatic, { root: page });
  await app.register(deckLinks);

  app.get('/healthz', (_, reply) => {
    const status = health();
    return reply.code(status === 'failing' ? 503 : 200).send({ status });
  });
  const schema = JSON.stringify(protocolSchema());
  app.get('/api/protocol', (_, reply) => reply.type('application/schema+json').send(schema));
  app.get('/metrics', async (_, reply) => reply.type(metrics.registry.contentType).send(await metrics.text()));
  return app;
}
