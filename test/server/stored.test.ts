import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRecord } from '../../src/table/read-record.ts';
import { dealt, freshStorage, onDatabase, openClub, PASSWORD, score, until } from './club.ts';
import { goToTable } from './event.ts';

const sample = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), 'utf8');

test.each([1, 2])('a database of version %i opens with its guests, records and game in progress', async (version) => {
  const { data } = await freshStorage();
  await onDatabase({ data }, sample(`server/storage/samples/database-${version}.sql`));
  const club = await openClub({ data, limits: { packEveryMs: 20 } });
  await until(async () => expect(await onDatabase({ data }, 'select id from rooms where packed = 1')).toHaveLength(1));
  const ann = await club.connect(JSON.parse(sample('web/online/samples/guest-1.json')).token);
  const { mine } = await ann.ask('lobby');
  const tableIn = (phase) => mine.find((table) => table.phase === phase).id;

  const record = readRecord((await ann.ask('record', { table: tableIn('over'), game: 0 })).record);
  expect([record.game, record.progress.result]).toEqual(['realms', { winners: [0], reason: 'conceded' }]);

  await ann.watch(tableIn('playing'));
  await ann.sees({ names: ['Ann', 'Bo'], snapshot: { game: 'unlimited', view: { round: 1 } } });
  expect(ann.chat.map(({ text }) => text)).toEqual(['Good luck']);
  expect(await ann.move({ type: 'concede' })).toEqual({ applied: true });
});

test.each([
  ['by its answers', 'play:battlefield-marine', undefined],
  ['from its checkpoint', 'no longer offered', expect.stringContaining('corrected')],
])('a game of version 1 with a lasting effect goes on %s', async (_, firstAction, notice) => {
  const { data } = await freshStorage();
  const dump = sample('server/storage/samples/database-1-lasting.sql');
  await onDatabase({ data }, dump.replaceAll('play:battlefield-marine', firstAction));
  const club = await openClub({ data });
  const ann = await club.connect('1CC06fpR17d6X4apQuOwIPeZGyXZn5LF4rdkNwZ56L4');
  const bo = await club.connect('gDl3ge-UucBAdLUtxfdLmEtWbsoqM5JifjT90Oncfiw');
  for (const player of [ann, bo]) await player.watch((await player.ask('lobby')).mine[0].id);
  const powers = () => bo.view.snapshot.view.sides[0].units.map(({ power }) => power);
  expect([bo.view.snapshot.notice, bo.view.snapshot.view.round, powers()]).toEqual([notice, 4, [5, 2]]);

  if (notice) await ann.answer('pass');
  await bo.answer('play:vanquish', '0:huyang-enduring-instructor');
  await until(() => expect(powers()).toEqual([3]));
});

test('a finished table is packed into one row, and keeps its records, its chat and its rematch', async () => {
  const club = await openClub({ limits: { packEveryMs: 1e6 } });
  const { ann, bo, table } = await dealt(club);
  await score(ann);
  await bo.at('chat', { text: 'Well played\u2028😀' });
  await bo.move({ type: 'concede' });
  const { record } = await ann.at('record', { game: 0 });
  const rows = () => onDatabase(club.storage, `select version from entries where room = '${table}'`);
  await club.stop();
  await club.start({ limits: { packEveryMs: 20 } });
  await until(async () => expect(await rows()).toHaveLength(1));

  const [annAgain, boAgain] = [await club.connect(ann.token), await club.connect(bo.token)];
  await annAgain.watch(table);
  expect([annAgain.view.version, annAgain.log, annAgain.chat]).toEqual([bo.view.version, ann.log, bo.chat]);
  for (const player of [annAgain, boAgain]) await player.ask('rematch', { table });
  await annAgain.sees({ rematch: expect.any(String) });
  expect(await annAgain.at('record', { game: 0 })).toEqual({ record });
});

async function openVersion3() {
  const { data } = await freshStorage();
  await onDatabase({ data }, sample('server/storage/samples/database-3.sql'));
  const club = await openClub({ data });
  const signIn = async (name) =>
    club.connect((await (await club.connect()).ask('sign-in', { name, password: PASSWORD })).token);
  return { ann: await signIn('Ann'), bo: await signIn('Bo') };
}

test('a database of version 3 opens with its accounts, ratings and decks, and its event goes on', async () => {
  const { ann, bo } = await openVersion3();
  expect((await ann.ask('account')).bots).toMatchObject([{ name: 'Robo' }]);
  expect((await ann.ask('get-decks', { ids: ['3f9a0c1d22'] })).decks[0].body).toContain('Luke control');
  const [{ id: event }] = (await ann.ask('events')).mine;
  const view = async () => (await ann.ask('event', { event })).view;
  const points = async () => Object.fromEntries((await view()).standings.map((row) => [row.entrant, row.points]));
  expect(await view()).toMatchObject({ settings: { name: 'Friday night' }, round: 'Round 2', isOrganiser: true });
  expect(await points()).toEqual({ 1: 3, 2: 0, 3: 3, 4: 0, 5: 3 });
  expect((await ann.ask('event-log', { event })).lines.map(({ text }) => text)).toContain('Ed dropped.');

  await goToTable(bo);
  await bo.move({ type: 'concede' });
  await until(async () => expect(await points()).toMatchObject({ 1: 6, 2: 0 }));
  expect((await ann.ask('ladder', { ladder: 'unlimited/open' })).rungs[0]).toMatchObject({ name: 'Ann', wins: 2 });
});

test('an account’s download still has all that version 1 had', async () => {
  const { ann } = await openVersion3();
  // Signing in adds a session, and a rating grows less sure with time.
  const { sessions, ratings, ...rest } = JSON.parse(sample('server/accounts/samples/account-1.json'));
  const data = JSON.parse((await ann.ask('my-data')).data);
  expect(data).toMatchObject(rest);
  for (const [now, then] of [
    [data.sessions, sessions],
    [data.ratings, ratings],
  ])
    expect(Object.keys(now[0] ?? {})).toEqual(expect.arrayContaining(Object.keys(then[0])));
});
