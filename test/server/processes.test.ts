/** The built command, in processes that can be killed. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '../../tools/bench/server/server-process.ts';
import {
  connect,
  dealt,
  freshStorage,
  guest,
  onPostgres,
  openClub,
  POSTGRES,
  score,
  seated,
  TERMS,
  until,
} from './club.ts';

const REALMS = { game: 'realms', variant: {}, clock: { allowance: 60, bank: 60 } };

async function node({ data, databaseUrl }) {
  const server = new ServerProcess(databaseUrl ? ['--database-url', databaseUrl] : ['--data', data]);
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
