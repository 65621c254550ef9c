/** The finished games of public tables, over HTTP. A table is public if it was listed and took spectators. */
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { InputError } from '../core/input-error.ts';
import type { Listing } from '../protocol/messages.ts';
import { check } from '../protocol/requests.ts';
import { type Entry, recordsOf } from './rooms/entry.ts';
import type { Database, Queries } from './storage/database.ts';
import { entriesAfter } from './storage/entries.ts';

const PAGE = 100;
/** Each reads a hundred listings or a whole match, on the thread that runs the games. */
const LIMITED = { config: { rateLimit: { max: 240, timeWindow: 60_000 } } };

const query = z.object({
  game: z.string().max(40).optional(),
  before: z
    .string()
    .regex(/^\d{1,15}-[\w-]{22}$/, '"before" must be the `next` of an earlier page.')
    .optional(),
});
const address = z.object({ table: z.string().regex(/^[\w-]{22}$/), game: z.string().regex(/^\d{1,2}$/) });

/** An event's tables are left out, since its deck lists may be closed. */
const finished = (db: Queries) =>
  db.selectFrom('rooms').where('phase', '=', 'over').where('listed', '=', 1).where('event', 'is', null);

function matchOf({ id, terms, label, names, kinds, results, winners }: Listing, finishedAt: number): object {
  const { game, variant, rated = false } = terms;
  const games = results.map((result, number) => ({ ...result, record: `api/games/${id}/${number}` }));
  return { table: id, game, variant, label, rated, names, kinds, winners, finishedAt, games };
}

async function pageOf(database: Database, { game, before }: z.infer<typeof query>): Promise<object> {
  const [time, id] = before ? [Number.parseInt(before, 10), before.slice(-22)] : [Number.MAX_SAFE_INTEGER, ''];
  const rows = await database.read((db) =>
    finished(db)
      .select(['id', 'listing', 'changed_at'])
      .where('changed_at', '<=', time)
      .where((row) => row.or([row('changed_at', '<', time), row('id', '<', id)]))
      .orderBy('changed_at', 'desc')
      .orderBy('id', 'desc')
      .limit(PAGE)
      .execute(),
  );
  const matches = rows.flatMap((row) => {
    const listing: Listing = JSON.parse(row.listing);
    return listing.results.length > 0 && (game ?? listing.terms.game) === listing.terms.game
      ? matchOf(listing, row.changed_at)
      : [];
  });
  const last = rows[PAGE - 1];
  return { matches, next: last ? `${last.changed_at}-${last.id}` : null };
}

async function recordAt(database: Database, params: unknown): Promise<object | undefined> {
  const { table, game } = address.safeParse(params).data ?? {};
  const row =
    table && (await database.read((db) => finished(db).select('id').where('id', '=', table).executeTakeFirst()));
  return row ? recordsOf(await entriesAfter<Entry>(database, row.id, 0))[Number(game)] : undefined;
}

/** `database` gives nothing while online play is off. */
export async function publicGames(
  app: FastifyInstance,
  { database }: { database(): Database | undefined },
): Promise<void> {
  app.addHook('onRequest', async (_, reply) => {
    if (!database()) await reply.code(503).send({ error: 'This server runs no games.' });
  });
  app.get('/api/games', LIMITED, async (request, reply) => {
    try {
      return await pageOf(database() as Database, check(query, request.query, 'The query'));
    } catch (error) {
      if (error instanceof InputError) return reply.code(400).send({ error: error.message });
      throw error;
    }
  });
  app.get('/api/games/:table/:game', LIMITED, async (request, reply) => {
    const record = await recordAt(database() as Database, request.params);
    return record ?? reply.code(404).send({ error: 'There is no such finished public game.' });
  });
}
