/** Fetches a deck from a deck site, which a browser may not do itself. The caller chooses a site and an id, never an address. */
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { InputError } from '../core/input-error.ts';
import { LARGEST_INPUT } from '../unlimited/decks/deck-list.ts';
import { DECK_ID, listAddress, SITE_NAMES, type SiteLink } from '../unlimited/decks/sites.ts';

export interface FetchOptions {
  /** Tests put a stand-in for the sites here. */
  readonly send?: (url: URL, init: RequestInit) => Promise<Response>;
  readonly timeLimitMs?: number;
}

const MOST_REDIRECTS = 2;
const MOST_AT_ONCE = 16;
const REQUESTS_A_MINUTE = 60;

const failure = (cause: string): InputError =>
  new InputError(`${cause} Export the deck there, and paste the list instead.`);

async function answerTo(link: SiteLink, { send = fetch, timeLimitMs = 8000 }: FetchOptions): Promise<Response> {
  const signal = AbortSignal.timeout(timeLimitMs);
  let url = new URL(listAddress(link));
  for (let redirects = 0; ; redirects++) {
    const response = await send(url, { redirect: 'manual', signal, headers: { accept: 'application/json' } });
    if (response.ok) return response;
    await response.body?.cancel();
    const location = response.headers.get('location');
    if (!location || response.status >= 400) {
      // swustats answers 500 for a deck that it does not have.
      const hidden =
        [401, 403, 404].includes(response.status) || (response.status === 500 && link.site === 'swustats.net');
      throw failure(
        hidden
          ? `That deck is private, or ${link.site} has no such deck.`
          : `${link.site} answered with error ${response.status}.`,
      );
    }
    url = new URL(location, url);
    const sameSite = [`https://${link.site}`, `https://www.${link.site}`].includes(url.origin);
    if (!sameSite || redirects === MOST_REDIRECTS) throw failure(`${link.site} sent us somewhere else.`);
  }
}

/** The deck as the site's JSON. Throws an `InputError` that tells the player what to do instead. */
export async function fetchDeck(link: SiteLink, options: FetchOptions = {}): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of (await answerTo(link, options)).body ?? []) {
      size += chunk.length;
      if (size > LARGEST_INPUT) throw failure(`The answer of ${link.site} is too large for a deck.`);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw failure(
      `${link.site} ${(error as Error).name === 'TimeoutError' ? 'did not answer in time' : 'cannot be reached'}.`,
    );
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  if (!/^\s*\{/.test(text) || !/"(leader|deck)"/.test(text))
    throw failure(`${link.site} did not send a deck; it may be private.`);
  return text;
}

const Query = z.object({ site: z.enum(SITE_NAMES), id: z.string().regex(DECK_ID) });

/** `GET /api/deck-link?site=swudb.com&id=ID` answers `{ text }` or `{ error }`. */
export async function deckLinks(app: FastifyInstance, options: FetchOptions): Promise<void> {
  let running = 0;
  const config = { rateLimit: { max: REQUESTS_A_MINUTE, timeWindow: 60_000 } };
  app.get('/api/deck-link', { config }, async (request, reply) => {
    const { data: link } = Query.safeParse(request.query);
    if (!link) return reply.code(400).send({ error: `Give a deck's id, and as site one of ${SITE_NAMES.join(', ')}.` });
    if (running >= MOST_AT_ONCE)
      return reply.code(503).send({ error: failure('The server is too busy to fetch that deck.').message });
    running++;
    try {
      return { text: await fetchDeck(link, options) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return reply.code(502).send({ error: error.message });
    } finally {
      running--;
    }
  });
}
