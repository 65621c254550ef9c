/** A real server on a free loopback port, and players who reach it through real sockets. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import pg from 'pg';
import { io } from 'socket.io-client';
import { expect, onTestFinished, vi } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { ViewUnpacker } from '../../src/protocol/packed-views.ts';
import { tune } from '../../src/server/bot-worker.ts';
import { ONLINE_GAMES } from '../../src/server/games/online-game.ts';
import { newId } from '../../src/server/secrets.ts';
import { startServer } from '../../src/server/server.ts';
import { solve } from '../../src/table/bot-task.ts';
import { loadGame } from '../../src/table/games.ts';
import { toyGame } from '../toy-game.ts';

/** With this set, every server test runs on PostgreSQL, each in a database of its own. */
export const POSTGRES = process.env.STARDECK_TEST_POSTGRES;

export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const TERMS = { game: 'toy', variant: { seats: 2 }, bestOf: 1, clock: null, listed: true, spectators: true };

export function toyGames(rules = {}) {
  const toy = {
    game: toyGame(rules),
    readVariant: (json) => ({ variant: toy.game.readSetup(json), seats: json.seats, label: 'Pips' }),
    readDeck(_, json, before) {
      if (json === 'illegal') throw new InputError(before ? 'Not your cards.' : 'That deck is not legal.');
      return json ?? null;
    },
    setup: (variant, decks, first) => ({ ...variant, decks, first }),
  };
  const think = async (task) => solve(task.game === 'toy' ? toy.game : await loadGame(task.game), task);
  return {
    games: { ...ONLINE_GAMES, toy: async () => toy },
    thinker: { threads: 1, think, tune, close: async () => {} },
  };
}

export async function onPostgres(query, url = POSTGRES) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(query).finally(() => client.end());
}

/** Runs SQL beside a server, and returns the rows of a query. */
export async function onDatabase({ data, databaseUrl }, statement) {
  if (databaseUrl) return (await onPostgres(statement, databaseUrl)).rows;
  const file = new DatabaseSync(join(data, 'stardeck.sqlite'), { timeout: 5000 });
  const rows = statement.startsWith('select') ? file.prepare(statement).all() : file.exec(statement);
  file.close();
  return rows;
}

export async function freshStorage() {
  const data = mkdtempSync(join(tmpdir(), 'stardeck-'));
  onTestFinished(() => rmSync(data, { recursive: true, force: true }));
  if (!POSTGRES) return { data };
  const name = `test_${newId().replace(/\W/g, '').toLowerCase()}`;
  await onPostgres(`create database ${name}`);
  onTestFinished(() => onPostgres(`drop database ${name} with (force)`));
  return { data, databaseUrl: Object.assign(new URL(POSTGRES), { pathname: name }).href };
}

export async function openClub({ limits, ...options } = {}) {
  const storage = options.data ? {} : await freshStorage();
  const logs = [];
  const settings = {
    port: 0,
    host: '127.0.0.1',
    page: import.meta.dirname,
    logTo: { write: (line) => logs.push(line) },
    limits: {
      botPauseMs: 0,
      tendEveryMs: 15,
      passwordCost: 4,
      restartGraceMs: 0,
      messagesPerSecond: 1e6,
      messageBurst: 1e6,
      workBurstMs: 1e9,
      ...limits,
    },
    ...toyGames(),
    ...storage,
    ...options,
  };
  let server = await startServer(settings);
  onTestFinished(() => server.close());
  const { url } = server;
  return {
    url,
    logs,
    storage: { data: settings.data, databaseUrl: settings.databaseUrl },
    connect: (token) => connect(url, token),
    guest: (name) => guest(url, name),
    stop: () => server.close(),
    async start(changes = {}) {
      server = await startServer({ ...settings, ...changes, port: Number(new URL(url).port) });
    },
    metric: async (name) => Number((await (await fetch(`${url}/metrics`)).text()).match(`\n${name} (.*)`)?.[1] ?? 0),
  };
}

/** `heard` holds every packet that the socket received, as text. */
export async function connect(url, token, extraHeaders = {}, auth = {}) {
  const socket = io(url, {
    transports: ['websocket'],
    auth: { token, ...auth },
    forceNew: true,
    reconnection: false,
    extraHeaders,
  });
  onTestFinished(() => void socket.close());
  const player = {
    socket,
    token,
    heard: [],
    log: [],
    chat: [],
    async ask(type, fields = {}) {
      const { ok, error, ...answer } = await new Promise((resolve, reject) =>
        socket.timeout(120_000).emit('request', { type, ...fields }, (lost, reply, view) => {
          if (view) seePacked(view);
          if (lost) reject(lost);
          else resolve(reply);
        }),
      );
      if (!ok) throw new Error(error);
      return answer;
    },
    at: (type, fields) => player.ask(type, { table: player.view.id, ...fields }),
    watch: (table) => player.ask('watch', { table }),
    move: (move, { gameNumber, snapshot } = player.view) =>
      player.at('move', { game: gameNumber, seq: snapshot.seq, move }),
    /** Each waits for its prompt, which another's move may still be bringing. */
    async answer(...keys) {
      for (const key of keys) {
        await until(() => expect(player.keys()).toContain(key));
        expect(await player.move({ type: 'answer', key })).toEqual({ applied: true });
      }
    },
    keys: () => player.view?.snapshot?.prompt?.options.map(({ key }) => key) ?? [],
    sees: (expected) => until(() => expect(player.view).toMatchObject(expected)),
  };
  socket.io.engine.on('packet', ({ data }) => player.heard.push(String(data)));
  const see = (view) => {
    player.view = view;
    player.log = [...player.log.slice(0, view.logFrom), ...(view.snapshot?.log ?? [])];
    player.chat.push(...view.chat);
  };
  const unpacker = new ViewUnpacker();
  const seePacked = (view) => see(unpacker.unpack(view));
  socket.on('table', see).on('packed', seePacked);
  socket.on('shut-out', (reason) => Object.assign(player, { shutOut: reason }));
  await new Promise((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  return player;
}

export async function guest(url, name) {
  const player = await connect(url);
  return Object.assign(player, { token: (await player.ask('register', { name })).token });
}

/** A full table, everyone watching it. With two clubs, the players alternate between them. */
export async function seated(clubs, terms = {}, decks = []) {
  const nodes = [clubs].flat();
  const { variant } = { ...TERMS, ...terms };
  const names = ['Ann', 'Bo', 'Cy', 'Di'].slice(0, variant.seats ?? variant.players ?? 2);
  const players = await Promise.all(names.map((name, seat) => guest(nodes[seat % nodes.length].url, name)));
  const { table } = await players[0].ask('create', { terms: { ...TERMS, ...terms }, deck: decks[0] });
  for (const [seat, player] of players.entries()) {
    await player.ask('sit', { table, deck: decks[seat] });
    await player.watch(table);
  }
  for (const player of players)
    await player.sees({
      phase: 'playing',
      seats: names.map(() => expect.not.objectContaining({ away: expect.anything() })),
    });
  return { table, players, ann: players[0], bo: players[1] };
}

/** A game of Pips past its opening, with Ann to move. */
export async function dealt(clubs, terms = {}, decks = []) {
  const game = await seated(clubs, terms, decks);
  for (const player of game.players) await player.answer('keep');
  for (const player of game.players) await player.sees({ snapshot: { seq: game.players.length } });
  return game;
}

/** Plays the first card in hand, for a point. */
export async function score(player) {
  await player.answer('play');
  await player.answer(player.keys()[0], 'plainly');
}

export const PASSWORD = 'correct horse';

export async function member(url, name) {
  const player = await connect(url);
  return Object.assign(player, await player.ask('sign-up', { name, password: PASSWORD }));
}

/** One game of Pips, which `loser` concedes. */
export async function beat(winner, loser, terms = { rated: true }) {
  const { table } = await winner.ask('create', { terms: { ...TERMS, ...terms } });
  await loser.ask('sit', { table });
  await loser.ask('leave', { table });
  return table;
}
