import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dealt, openClub, score, seated, TERMS, until } from './club.ts';

test('a token brings a guest back on another device, and is neither stored nor logged', async () => {
  const club = await openClub();
  const { ann, table } = await dealt(club);
  await ann.ask('rename', { name: '  Ann\u202e\u0000  Lee ' });
  const phone = await club.connect(ann.token);
  expect(await phone.ask('hello')).toMatchObject({ guest: { name: 'Ann Lee' } });
  await phone.watch(table);
  expect(phone.view.snapshot).toEqual(ann.view.snapshot);
  expect(await (await club.connect('not a token')).ask('hello')).toEqual({ guest: null });

  const { data } = club.storage;
  for (const file of readdirSync(data)) expect(readFileSync(join(data, file), 'latin1')).not.toContain(ann.token);
  expect(club.logs.join()).toContain('table opened');
  for (const secret of [ann.token, table]) expect(club.logs.join()).not.toContain(secret);
});

test('the lobby lists public tables, and never a private one to anyone but its players', async () => {
  const club = await openClub();
  const [ann, bo] = [await club.guest('Ann'), await club.guest('Bo')];
  const { table } = await ann.ask('create', { terms: TERMS });
  const hidden = await ann.ask('create', { terms: { ...TERMS, listed: false } });
  const quiet = await seated(club, { spectators: false });
  expect(await bo.ask('lobby')).toMatchObject({ open: [{ id: table, names: ['Ann', null] }], live: [], mine: [] });
  expect((await ann.ask('lobby')).mine).toHaveLength(2);

  await bo.ask('sit', { table });
  expect(await bo.ask('lobby')).toMatchObject({ open: [], live: [{ id: table }], mine: [{ seat: 1, yourMove: true }] });
  for (const id of [hidden.table, quiet.table]) expect(bo.heard.join()).not.toContain(id);
});

test('"My games" says whose move it is', async () => {
  const { ann, bo } = await dealt(await openClub());
  await score(ann);
  expect((await ann.ask('lobby')).mine).toMatchObject([{ yourMove: false }]);
  expect((await bo.ask('lobby')).mine).toMatchObject([{ yourMove: true }]);
});

test('of several who want the last seat, one gets it', async () => {
  const club = await openClub();
  const [host, ...others] = await Promise.all(['Ann', 'Ann', 'Ann', 'Ann'].map(club.guest));
  const { table } = await host.ask('create', { terms: TERMS });
  const outcomes = await Promise.allSettled(others.map((other) => other.ask('sit', { table })));
  expect(outcomes.map(({ reason }) => reason?.message).sort()).toEqual([
    'This table is full.',
    'This table is full.',
    undefined,
  ]);
  await host.watch(table);
  expect(host.view.names).toEqual(['Ann', 'Ann 2']);
});

test('what cannot be played is refused with its reason', async () => {
  const club = await openClub();
  const ann = await club.guest('Ann');
  const create = (terms, deck) => ann.ask('create', { terms: { ...TERMS, ...terms }, deck });
  await expect(create({}, 'illegal')).rejects.toThrow('That deck is not legal.');
  await expect(create({ game: 'constructor' })).rejects.toThrow('There is no game "constructor"');
  await expect(create({ variant: { seats: 3 }, bestOf: 3 })).rejects.toThrow('A best of three is for two players.');
  await expect(create({ game: 'realms', variant: { format: 'hydra', players: 5 } })).rejects.toThrow('4 or 6 players');
  await expect((await club.connect()).ask('create', { terms: TERMS })).rejects.toThrow('Pick a name first.');
  await expect((await club.connect()).ask('register', { name: ' \u200b' })).rejects.toThrow('A name cannot be empty.');
  expect((await ann.ask('lobby')).mine).toEqual([]);
});

test('the host fills and clears seats, and closes the table by leaving', async () => {
  const club = await openClub();
  const [ann, bo] = [await club.guest('Ann'), await club.guest('Bo')];
  const { table } = await ann.ask('create', { terms: { ...TERMS, variant: { seats: 4 } } });
  await bo.ask('sit', { table, seat: 3 });
  await bo.watch(table);
  await expect(bo.at('seat-bot', { seat: 1, bot: 'first' })).rejects.toThrow('Only the person who made');
  await expect(bo.at('unseat', { seat: 0 })).rejects.toThrow('Only the person who made');
  await ann.ask('seat-bot', { table, seat: 1, bot: 'first' });
  await bo.sees({ names: ['Ann', 'First bot', null, 'Bo'] });
  await ann.ask('unseat', { table, seat: 1 });
  await bo.at('leave');
  await bo.sees({ names: ['Ann', null, null, null] });
  await ann.ask('leave', { table });
  await expect(bo.at('sit')).rejects.toThrow('This table has been closed.');
  expect(await ann.ask('lobby')).toEqual({ open: [], live: [], mine: [] });
});

test('a table that never fills is closed', async () => {
  const ann = await (await openClub({ limits: { openForMs: 100 } })).guest('Ann');
  await ann.watch((await ann.ask('create', { terms: TERMS })).table);
  await ann.sees({ phase: 'closed' });
});

test('a bot plays its seat to the end', async () => {
  const ann = await (await openClub()).guest('Ann');
  const { table } = await ann.ask('create', { terms: TERMS });
  await ann.watch(table);
  await ann.at('seat-bot', { seat: 1, bot: 'first' });
  await ann.answer('keep', 'draw', 'draw', 'draw');
  await ann.sees({ phase: 'over', winners: [1] });
});

test('a crowd that asks for quick matches at once is paired off', async () => {
  const club = await openClub();
  const crowd = await Promise.all('ABCDEFGH'.split('').map(club.guest));
  const request = { game: 'toy', variant: { seats: 2 } };
  const tables = (await Promise.all(crowd.map((each) => each.ask('quick-match', request)))).map(({ table }) => table);
  expect([...new Set(tables)].map((id) => tables.filter((other) => other === id).length)).toEqual([2, 2, 2, 2]);
  await until(async () => expect((await crowd[0].ask('lobby')).live).toHaveLength(4));

  await crowd[0].ask('quick-match', request);
  const { table } = await crowd[0].ask('quick-match', request);
  expect((await crowd[0].ask('lobby')).open).toMatchObject([{ id: table, names: ['A', null] }]);
});
