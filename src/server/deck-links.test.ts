import { once } from 'node:events';
import { createServer } from 'node:http';
import Fastify from 'fastify';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { readDeck } from '../unlimited/decks/read-deck.ts';
import { deckLinks } from './deck-links.ts';

const DECK = '{"leader":{"id":"SOR_005"},"deck":[]}';
let answer = (response) => response.end();
let asked = [];

// Every request goes to this stand-in, whatever site it was meant for.
const standIn = createServer((request, response) => answer(response, request)).listen(0, '127.0.0.1');
await once(standIn, 'listening');
function send(url, init) {
  asked.push(url.href);
  return fetch(`http://127.0.0.1:${standIn.address().port}${url.pathname}${url.search}`, init);
}
const app = Fastify().register(deckLinks, { send, timeLimitMs: 1500 });

async function get(query = { site: 'swudb.com', id: 'abc' }) {
  const response = await app.inject({ url: '/api/deck-link', query });
  return { status: response.statusCode, ...response.json() };
}

beforeEach(() => {
  asked = [];
  answer = (response) => response.end(DECK);
});
afterAll(() => {
  standIn.closeAllConnections();
  standIn.close();
});

test.each([
  ['https://swudb.com/deck/aB3', 'https://swudb.com/api/getDeckJson/aB3'],
  ['www.swudb.com/deck/view/aB3/?x=1', 'https://swudb.com/api/getDeckJson/aB3'],
  ['https://swubase.com/decks/0a-1b', 'https://swubase.com/api/deck/0a-1b/json'],
  [
    'https://swustats.net/TCGEngine/NextTurn.php?gameName=77&playerID=1',
    'https://swustats.net/TCGEngine/APIs/LoadDeck.php?deckID=77&format=json&setId=true',
  ],
  [
    'https://swustats.net/deck/xYz',
    'https://swustats.net/TCGEngine/APIs/LoadDeck.php?deckID=xYz&format=json&setId=true',
  ],
  ['https://sw-unlimited-db.com/decks/123/', 'https://sw-unlimited-db.com/umbraco/api/deckapi/get?id=123'],
  ['https://swuforge.com/decks/a1', 'https://swuforge.com/api/decks/a1/json'],
  ['https://www.my-swu.com/decks/me/a1', 'https://my-swu.com/api/decks/a1/json'],
  ['niamos.net/deck/a1', 'https://niamos.net/api/decks/a1/json'],
  ['https://store.cardcore.gg/api/decks/a1/json', 'https://store.cardcore.gg/api/decks/a1/json'],
  ['https://holoscan.net/decks/a1?tab=list', 'https://holoscan.net/api/decks/a1'],
  ['swumetastats.com/decklists/a1', 'https://www.swumetastats.com/api/decklists/a1/json'],
  ['https://www.protectthepod.com/pool/a1/deck/play', 'https://www.protectthepod.com/api/pools/a1/deck.json'],
  ['https://swucardhub.fr/Karabast/a1', 'https://swucardhub.fr/Karabast/a1'],
  ['https://swupedia.com/deck/a1', 'https://swupedia.com/deck/a1/karabast'],
])('%s is fetched from the site’s own address for lists', async (pasted, address) => {
  expect(await get(readDeck(pasted).link)).toEqual({ status: 200, text: DECK });
  expect(asked).toEqual([address]);
});

test.each([{ site: 'other.invalid', id: 'abc' }, { site: 'swudb.com', id: '../admin' }, { site: 'swudb.com' }])(
  '%o is refused without a request',
  async (query) => {
    expect((await get(query)).status).toBe(400);
    expect(asked).toEqual([]);
  },
);

test.each([
  ['a private deck', (response) => response.writeHead(403).end(), 'is private'],
  ['a broken site', (response) => response.writeHead(503).end(), 'error 503'],
  ['a dropped connection', (response) => response.destroy(), 'cannot be reached'],
  ['an answer that never ends', (response) => response.write('{'), 'in time'],
  ['a huge answer', (response) => response.write(`{${' '.repeat(300_000)}`), 'too large'],
  ['a login page', (response) => response.end('<html>'), 'did not send a deck'],
  ['a redirect in a circle', (response) => response.writeHead(302, { location: '/again' }).end(), 'somewhere else'],
])('%s gets advice to paste the list', async (_, behaviour, cause) => {
  answer = behaviour;
  const { status, error } = await get();
  expect(status).toBe(502);
  expect(error).toContain(cause);
  expect(error).toContain('paste the list');
});

test.each([
  ['https://www.swudb.com/moved', 200, 2],
  ['https://swudb.com.invalid/moved', 502, 1],
  ['http://swudb.com/moved', 502, 1],
  ['https://swudb.com:8443/moved', 502, 1],
])('a redirect to %s ends in %i', async (location, status, requests) => {
  answer = (response, { url }) => (url === '/moved' ? response.end(DECK) : response.writeHead(301, { location }).end());
  expect((await get()).status).toBe(status);
  expect(asked).toHaveLength(requests);
});
