import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { readRecord } from '../../src/table/read-record.ts';
import { framesOf } from '../../src/table/record.ts';
import { dealt, freshStorage, onDatabase, openClub, POSTGRES, pause, score, toyGames, until } from './club.ts';

async function comeBack(club, player) {
  const again = await club.connect(player.token);
  await again.watch(player.view.id);
  return again;
}

test('a restart returns to the same prompt, and the time that it took is charged to nobody', async () => {
  const club = await openClub();
  const { ann } = await dealt(club, { clock: { allowance: 30, bank: 0 } });
  await ann.answer('draw').then(() => ann.at('ask-take-back', { game: 0, seq: ann.view.snapshot.seq }));
  const stoppedAt = performance.now();
  await club.stop();
  await pause(1500);
  await club.start({ limits: { restartGraceMs: 60_000 } });
  const again = await comeBack(club, ann);
  expect(again.view.snapshot).toEqual({ ...ann.view.snapshot, log: ann.log });
  expect(again.view.takeBack).toEqual(ann.view.takeBack);
  const charged = ann.view.seats[1].clock.allowance - again.view.seats[1].clock.allowance;
  expect(charged).toBeLessThan(performance.now() - stoppedAt - 1500);
});

test('an idle game leaves memory and comes back in the middle of its prompt', async () => {
  const club = await openClub({ limits: { idleMs: 1100 } });
  const { ann, bo } = await dealt(club);
  await ann.answer('play');
  await until(async () => expect(await club.metric('stardeck_tables_in_memory')).toBe(1));
  await until(async () => expect(await club.metric('stardeck_tables_in_memory')).toBe(0));
  await ann.answer(ann.keys()[0], 'plainly');
  await bo.sees({ snapshot: { deciding: [1] } });
  expect(bo.log).toEqual([{ text: '{0} play', depth: 0 }]);
});

test('a finished match leaves memory with its last watcher, and can still be opened', async () => {
  const club = await openClub();
  const { ann, bo } = await dealt(club);
  await ann.move({ type: 'concede' });
  await ann.ask('unwatch');
  await until(async () => expect(await club.metric('stardeck_tables_in_memory')).toBe(1));
  await bo.ask('unwatch');
  await until(async () => expect(await club.metric('stardeck_tables_in_memory')).toBe(0));
  expect((await comeBack(club, ann)).view).toMatchObject({ phase: 'over', winners: [1] });
});

test('a move that cannot be written is refused, nobody hears of it, and the game goes on afterwards', async () => {
  const club = await openClub();
  const { ann, bo } = await dealt(club);
  const before = bo.view;
  await onDatabase(club.storage, 'alter table entries rename column body to gone');
  await expect(ann.move({ type: 'answer', key: 'draw' })).rejects.toThrow('cannot use its database');
  await onDatabase(club.storage, 'alter table entries rename column gone to body');
  expect(bo.view).toBe(before);
  await score(ann);
  expect(ann.view.snapshot.view.seats[0]).toMatchObject({ points: 1, deck: 16 });
  expect(await club.metric('stardeck_faults_total{kind="database"}'.replace(/[{}]/g, '.'))).toBeGreaterThan(0);
});

test.skipIf(POSTGRES)('while another program locks the file, moves are refused by name', async () => {
  const club = await openClub();
  const { ann, bo } = await dealt(club);
  const other = new DatabaseSync(join(club.storage.data, 'stardeck.sqlite'));
  other.exec('begin immediate');
  await expect(ann.move({ type: 'answer', key: 'draw' })).rejects.toThrow('cannot use its database');
  expect(club.logs.join()).toContain('database is locked');
  other.close();
  await score(ann);
  await bo.sees({ snapshot: { view: { seats: [{ points: 1, deck: 16 }, {}] } } });
});

test.skipIf(POSTGRES)('a second server is refused the same file, and a backup can still be made', async () => {
  const club = await openClub();
  const { ann } = await dealt(club);
  await expect(openClub(club.storage)).rejects.toThrow(
    /^Cannot open the database in .* Another Stardeck server is using/,
  );
  await score(ann);
  const backup = await freshStorage();
  await onDatabase(club.storage, `vacuum into '${join(backup.data, 'stardeck.sqlite')}'`);
  expect((await comeBack(await openClub(backup), ann)).log).toEqual(ann.log);
});

test('while the database cannot be written, /healthz fails and players hear that the clocks stand', async () => {
  const club = await openClub();
  const { ann } = await dealt(club, { clock: { allowance: 60, bank: 0 } });
  const clocks = [];
  ann.socket.on('clocks', ({ stopped }) => clocks.push(stopped));
  const status = async () => (await fetch(`${club.url}/healthz`)).status;
  expect(await status()).toBe(200);
  await onDatabase(club.storage, 'alter table nodes rename to gone');
  await until(async () => expect(await status()).toBe(503));
  await until(() => expect(clocks.at(-1)).toBe(true));
  const { view } = ann;
  await onDatabase(club.storage, 'alter table gone rename to nodes');
  await until(() => expect([clocks.at(-1), ann.view === view]).toEqual([false, false]));
  await until(async () => expect(await status()).toBe(200));
});

test('a fault in a game leaves it at its last good state, tells no secret, and touches no other', async () => {
  const club = await openClub();
  const { ann } = await dealt(club, { variant: { seats: 2, extra: ['explode'] } });
  const other = await dealt(club);
  await expect(ann.move({ type: 'answer', key: 'explode' })).rejects.toThrow(/^The server met a fault. The game is as/);
  for (const player of [ann, other.ann]) {
    await score(player);
    expect(player.log).toEqual([{ text: '{0} play', depth: 0 }]);
  }
});

test('a bot that fails is tried again', async () => {
  const { thinker } = toyGames();
  let failures = 1;
  const think = (task) => (failures-- > 0 ? Promise.reject(new Error('out of memory')) : thinker.think(task));
  const ann = await (await openClub({ thinker: { ...thinker, think } })).guest('Ann');
  const terms = { game: 'toy', variant: { seats: 2 }, bestOf: 1, clock: null, listed: false, spectators: false };
  await ann.watch((await ann.ask('create', { terms })).table);
  await ann.at('seat-bot', { seat: 1, bot: 'first' });
  await ann.sees({ trouble: expect.stringContaining('fault') });
  await ann.answer('keep', 'rest');
  expect(ann.view.trouble).toBeUndefined();
});

test('under rules that disagree, a game goes on from its last round, and its record keeps what was played', async () => {
  const club = await openClub();
  const { ann, bo } = await dealt(club, { variant: { seats: 2, goal: 4 } });
  for (const player of [ann, bo, ann]) await score(player);
  await club.stop();
  await club.start(toyGames({ worth: 3 }));
  const again = await comeBack(club, ann);
  expect(again.view.snapshot).toMatchObject({
    notice: expect.stringContaining('rules have been corrected'),
    deciding: [0],
    view: { seats: [{ points: 1 }, { points: 1 }] },
  });
  await score(again);
  const record = readRecord((await again.at('record', { game: 0 })).record);
  expect(framesOf(record).map(({ view }) => view.seats[0].points)).toEqual([0, 1, 1, 4]);

  await club.stop();
  await club.start(toyGames({ worth: 2 }));
  const later = await comeBack(club, ann);
  expect(later.view).toMatchObject({ phase: 'over', trouble: expect.stringContaining('only be replayed') });
  expect(readRecord((await later.at('record', { game: 0 })).record)).toEqual(record);
});

test('a database from a newer version is refused, and left alone', async () => {
  const club = await openClub();
  await club.stop();
  await onDatabase(club.storage, "insert into kysely_migration values ('999-future', '2099-01-01')");
  await expect(club.start()).rejects.toThrow('A newer Stardeck has upgraded it');
});

test.skipIf(POSTGRES)('a file that is no database is refused by name, and left alone', async () => {
  const { data } = await freshStorage();
  const file = join(data, 'stardeck.sqlite');
  writeFileSync(file, 'notes, not a database');
  await expect(openClub({ data })).rejects.toThrow(`Cannot open the database in ${data}`);
  expect(readFileSync(file, 'utf8')).toBe('notes, not a database');
});
