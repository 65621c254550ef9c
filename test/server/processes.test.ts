/** The built command, in processes that can be killed. */
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { getPriority } from 'node:os';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '../../tools/bench/server/server-process.ts';
import {
  connect,
  dealt,
  freshStorage,
  guest,
  onDatabase,
  onPostgres,
  openClub,
  POSTGRES,
  score,
  seated,
  TERMS,
  until,
} from './club.ts';
import { relayTo } from './relay.ts';

const REALMS = { game: 'realms', variant: {}, clock: { allowance: 60, bank: 60 } };

const flagsFor = ({ data, databaseUrl }) => (databaseUrl ? ['--database-url', databaseUrl] : ['--data', data]);

async function node(storage, ...flags) {
  const server = new ServerProcess([...flagsFor(storage), ...flags]);
  onTestFinished(() => server.stop('SIGKILL'));
  await server.start();
  return server;
}

async function moveTo(server, player) {
  const again = await connect(server.url, player.token);
  await again.watch(player.view.id);
  return again;
}

async function playTurns(players, turns) {
  for (let turn = 0; turn < turns; turn++) {
    await until(() => expect(players.some((player) => player.keys().length > 0)).toBe(true));
    const player = players.find((each) => each.keys().length > 0);
    await player.answer(player.keys()[0]);
    await player.answer('end');
  }
}

test('a killed server keeps every acknowledged move, its bots think on, and a signal stops it cleanly', async () => {
  const server = await node(await freshStorage());
  const ann = await guest(server.url, 'Ann');
  await ann.watch((await ann.ask('create', { terms: { ...TERMS, ...REALMS } })).table);
  await ann.at('seat-bot', { seat: 1, bot: 'easy' });
  if (ann.keys().length > 0) await ann.answer('end');
  await server.stop('SIGKILL');
  await server.start();
  const again = await moveTo(server, ann);
  expect(again.log.slice(0, ann.log.length)).toEqual(ann.log);
  const { seq } = again.view.snapshot;
  expect(seq).toBeGreaterThanOrEqual(ann.view.snapshot.seq);
  await until(() => expect(again.view.snapshot.seq).toBeGreaterThan(seq));
  expect(await server.stop('SIGTERM')).toBe(0);
});

const canRankThreads = process.platform === 'linux' && getPriority() < 10;

test.runIf(canRankThreads)('V8’s helpers rank below the games and their writer', async () => {
  const { pid } = await node(await freshStorage());
  const priorities = readdirSync(`/proc/${pid}/task`).map((id) => getPriority(Number(id)) - getPriority(pid));
  expect(priorities.filter((lower) => lower > 0).length).toBeGreaterThanOrEqual(4);
  expect(priorities.filter((lower) => lower === 0).length).toBeGreaterThanOrEqual(2);
});

test('a server of two processes plays one game across them, counts both, and survives a kill', async () => {
  const storage = await freshStorage();
  const server = await node(storage, '--processes=2');
  // Connections are dealt to the processes in turn.
  const { ann, bo } = await seated(server, REALMS);
  expect(await onDatabase(storage, 'select distinct node from presence')).toHaveLength(2);
  await playTurns([ann, bo], 2);
  await Promise.all([ann, bo].map((player) => player.sees({ snapshot: { seq: 4 } })));
  expect(await server.metric('stardeck_connections')).toBe(2);
  await server.stop('SIGKILL');
  await server.start();
  expect((await moveTo(server, bo)).view.snapshot).toEqual({ ...bo.view.snapshot, log: bo.log });
  expect(await server.stop('SIGTERM')).toBe(0);
});

test('`prune` deletes old finished tables beside a running server, and nothing else', async () => {
  const club = await openClub();
  const [old, recent, running] = [await dealt(club), await dealt(club), await dealt(club)];
  for (const { ann } of [old, recent]) await ann.move({ type: 'concede' });
  await onDatabase(club.storage, `update rooms set changed_at = 0 where id <> '${recent.table}'`);
  const prune = async (...flags) => {
    const args = ['dist/cli/main.js', 'prune', '--older-than=30', ...flagsFor(club.storage), ...flags];
    return (await promisify(execFile)(process.execPath, args)).stdout;
  };
  expect(JSON.parse(await prune('--dry-run', '--json'))).toEqual({ tables: 1, dryRun: true });
  expect(await prune()).toBe('Deleted 1 table that finished more than 30 days ago.\n');
  await expect(old.ann.at('chat', { text: 'Still here?' })).rejects.toThrow('no such table');
  expect(await onDatabase(club.storage, `select version from entries where room = '${old.table}'`)).toEqual([]);
  expect((await old.ann.ask('lobby')).mine).toEqual([]);
  await recent.ann.at('record', { game: 0 });
  await score(running.ann);
});

describe.runIf(POSTGRES)('several nodes', () => {
  test('two players on different nodes play on when one node is killed', async () => {
    const storage = await freshStorage();
    // In order: a node that starts second and finds the other silent takes it for a restart, and stops the clocks.
    const first = await node(storage);
    const second = await node(storage);
    const { ann, bo } = await seated([first, second], REALMS);
    await playTurns([ann, bo], 3);
    await bo.sees({ snapshot: { seq: 6 } });
    await second.stop('SIGKILL');
    await until(() => expect(ann.view.seats[1].away).toBeDefined());
    const moved = await moveTo(first, bo);
    expect(moved.view.snapshot).toEqual({ ...bo.view.snapshot, log: bo.log });
    await playTurns([ann, moved], 2);
    await ann.sees({ snapshot: { seq: 10 } });
    expect(ann.view.seats[1].away).toBeUndefined();
  });

  const twoNodes = async () => {
    const first = await openClub();
    return [first, await openClub(first.storage)];
  };

  test('the same move sent to both nodes at once is played once', async () => {
    const clubs = await twoNodes();
    const { ann, bo } = await dealt(clubs);
    const tab = await moveTo(clubs[1], ann);
    for (let rests = 1; rests <= 10; rests++) {
      const { view } = ann;
      const outcomes = await Promise.all([ann, tab].map((each) => each.move({ type: 'answer', key: 'rest' }, view)));
      expect(outcomes.filter(({ applied }) => applied)).toHaveLength(1);
      for (const each of [ann, bo]) await each.sees({ snapshot: { view: { seats: [{ rests }, {}] } } });
    }
  });

  test('quick matches asked of different nodes find each other', async () => {
    const clubs = await twoNodes();
    const crowd = await Promise.all([0, 1, 0, 1, 0, 1].map((each) => clubs[each].guest('Ann')));
    await Promise.all(crowd.map((each) => each.ask('quick-match', { game: 'toy', variant: { seats: 2 } })));
    expect(await crowd[0].ask('lobby')).toMatchObject({ open: [], live: { length: 3 } });
  });

  test('a node whose LISTEN falls silent fails its health check, listens anew and catches up', async () => {
    const first = await openClub();
    const relay = await relayTo(first.storage.databaseUrl);
    const second = await openClub({ ...first.storage, databaseUrl: relay.url, limits: { nodeSilenceMs: 2500 } });
    const { ann, bo } = await dealt([first, second]);
    const health = async () => (await fetch(`${second.url}/healthz`)).status;
    relay.swallows = (sent) => sent.includes('listen stardeck');
    await score(ann);
    await until(async () => expect(await health()).toBe(503));
    relay.swallows = () => false;
    await bo.sees({ snapshot: { view: { seats: [{ points: 1 }, {}] } } });
    await until(async () => expect(await health()).toBe(200));
  });

  test('nodes play through PgBouncer', async () => {
    const storage = await freshStorage();
    const pooled = {
      ...storage,
      databaseUrl: Object.assign(new URL(storage.databaseUrl), { port: process.env.STARDECK_TEST_PGBOUNCER_PORT }).href,
    };
    const { ann, bo } = await dealt([await openClub(pooled), await openClub(pooled)]);
    await score(ann);
    await bo.sees({ snapshot: { view: { seats: [{ points: 1 }, {}] } } });
  });

  test('nodes that lose their connections to the database catch up', async () => {
    const clubs = await twoNodes();
    const { ann, bo } = await dealt(clubs);
    await onPostgres(
      'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
      clubs[0].storage.databaseUrl,
    );
    await until(() => ann.move({ type: 'answer', key: 'draw' }));
    await score(bo);
    await ann.sees({ snapshot: { view: { seats: [{ deck: 15 }, { points: 1 }] } } });
  });
});
