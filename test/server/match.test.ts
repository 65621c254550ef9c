import { expect, test } from 'vitest';
import { readRecord } from '../../src/table/read-record.ts';
import { framesOf } from '../../src/table/record.ts';
import { dealt, openClub, pause, score, seated, TERMS, until } from './club.ts';

const CONCEDE = { type: 'concede' };

test('a repeated or stale move does nothing, and only a seat’s holder can move for it', async () => {
  const club = await openClub();
  const { ann, bo, table } = await dealt(club);
  const before = ann.view;
  const rest = { type: 'answer', key: 'rest' };
  expect(await Promise.all([ann.move(rest, before), ann.move(rest, before)])).toEqual([
    { applied: true },
    { applied: false },
  ]);
  await expect(bo.move(rest)).rejects.toThrow('It is not your decision.');
  await expect(ann.move({ type: 'answer', key: 'timed-out' })).rejects.toThrow('not one of the options');
  const eve = await club.guest('Ann');
  await eve.watch(table);
  for (const move of [rest, CONCEDE]) await expect(eve.move(move)).rejects.toThrow('You have no seat');
  expect(eve.view.snapshot.view.seats[0].rests).toBe(1);
});

test('two who decide at once do not make each other stale', async () => {
  const { players } = await seated(await openClub());
  const outcomes = await Promise.all(players.map((player) => player.move({ type: 'answer', key: 'keep' })));
  expect(outcomes).toEqual([{ applied: true }, { applied: true }]);
});

test('a best of three: sideboarding, the loser chooses, records at the end, and a rematch', async () => {
  const club = await openClub();
  const { ann, bo } = await dealt(club, { bestOf: 3, variant: { seats: 2, goal: 1 } }, ['deck-ann', 'deck-bo']);
  const firstGame = bo.view;
  await score(ann);
  await bo.sees({ phase: 'between', between: { deck: 'deck-bo', chooser: 1 } });
  await expect(bo.at('record', { game: 0 })).rejects.toThrow('until the match is over');
  await expect(ann.at('ready', { game: 0, first: 0 })).rejects.toThrow('The loser');
  await expect(ann.at('ready', { game: 0, deck: 'illegal' })).rejects.toThrow('Not your cards.');
  await ann.at('ready', { game: 0, deck: 'deck-ann-sideboarded' });
  await bo.at('ready', { game: 0, first: 1 });
  await ann.sees({ phase: 'playing', gameNumber: 1, snapshot: { view: { active: 1 } } });
  expect(ann.log).toEqual([]);
  expect(await bo.move(CONCEDE, firstGame)).toEqual({ applied: false });

  await ann.move(CONCEDE);
  for (const player of [ann, bo]) await player.at('ready', { game: 1 });
  await bo.sees({ gameNumber: 2, snapshot: { view: { active: 0 } } });
  await bo.move(CONCEDE);
  await ann.sees({ phase: 'over', winners: [0], results: [{ winners: [0] }, { winners: [1] }, { winners: [0] }] });
  expect(bo.heard.join()).not.toContain('deck-ann');

  const record = async (game) => readRecord((await bo.at('record', { game })).record);
  expect(framesOf(await record(0)).at(-1).view.seats[0].points).toBe(1);
  expect((await record(1)).setup.decks).toEqual(['deck-ann-sideboarded', 'deck-bo']);

  await ann.at('rematch');
  await bo.sees({ seats: [{ wantsRematch: true }, { wantsRematch: false }] });
  await bo.at('rematch');
  await bo.watch(bo.view.rematch);
  expect(bo.view).toMatchObject({ phase: 'playing', names: ['Ann', 'Bo'], results: [], seat: 1 });
});

test('a take-back needs consent, and restores the position, the log, the clocks and chance', async () => {
  const { ann, bo } = await dealt(await openClub(), { clock: { allowance: 1, bank: 600 } });
  const before = { view: ann.view.snapshot.view, log: ann.log };
  const roll = async () => {
    await ann.answer('play');
    await ann.answer(ann.keys()[0], 'rolling');
    return ann.view.snapshot.view.seats[0].roll;
  };
  const ask = async () => {
    await ann.at('ask-take-back', { game: 0, seq: ann.view.snapshot.seq });
    return ann.view.takeBack.id;
  };
  await pause(1100);
  const rolled = await roll();
  expect(ann.view.seats[0].clock.bank).toBeLessThan(600_000);
  await expect(ann.move({ type: 'undo' })).rejects.toThrow('nothing to go back to');

  const refused = await ask();
  await ann.at('answer-take-back', { id: refused, agree: true });
  expect(ann.view.takeBack.waitingFor).toEqual([1]);
  await bo.at('answer-take-back', { id: refused, agree: false });
  await until(() => expect(ann.view.takeBack).toBeUndefined());
  const id = await ask();
  await bo.at('answer-take-back', { id: refused, agree: true });
  expect(bo.view.snapshot.deciding).toEqual([1]);
  await bo.at('answer-take-back', { id, agree: true });
  await ann.sees({ snapshot: { deciding: [0] } });
  expect({ view: ann.view.snapshot.view, log: ann.log }).toEqual(before);
  expect(ann.view.seats[0].clock).toMatchObject({ bank: 600_000, running: true });
  expect(await roll()).toBe(rolled);
});

test('a player who runs out of time loses, and sideboarding ends by itself', async () => {
  const club = await openClub({ limits: { sideboardMs: 200 } });
  const { ann } = await dealt(club, { bestOf: 3, clock: { allowance: 1, bank: 1 } });
  await ann.sees({ gameNumber: 1, results: [{ winners: [1], reason: 'timed-out' }] });
});

test('the match can be claimed from someone who has left, but not while a tab of theirs is open', async () => {
  const club = await openClub({ limits: { claimAfterMs: 300 } });
  const { ann, bo, table } = await dealt(club, { bestOf: 3, clock: { allowance: 60, bank: 0 } });
  const tab = await club.connect(bo.token);
  await tab.watch(table);
  bo.socket.close();
  await pause(400);
  await expect(ann.at('claim', { seat: 1 })).rejects.toThrow('not been away long enough');
  tab.socket.close();
  await until(() => expect(ann.view.seats[1].away).toBeDefined());
  await until(() => ann.at('claim', { seat: 1 }));
  expect(ann.view).toMatchObject({ phase: 'over', winners: [0] });
});

test('without a clock, a player may be away for days', async () => {
  const { ann, bo } = await dealt(await openClub({ limits: { claimAfterMs: 0 } }));
  bo.socket.close();
  await until(() => expect(ann.view.seats[1].away.claimableIn).toBeGreaterThan(2 * 86_400_000));
  await expect(ann.at('claim', { seat: 1 })).rejects.toThrow('not been away long enough');
});

test('when one of three concedes the others play on, and it cannot concede again', async () => {
  const { ann, bo } = await dealt(await openClub(), { variant: { seats: 3 } });
  await ann.move(CONCEDE);
  await bo.answer('play');
  expect(await ann.move(CONCEDE)).toEqual({ applied: false });
  expect(bo.view).toMatchObject({ seats: [{ resigned: true }, {}, {}], snapshot: { canGoBack: true } });
});

test('players chat, each line arrives once, and spectators only read', async () => {
  const club = await openClub({ limits: { chatLinesPerTable: 2 } });
  const { ann, bo, table } = await dealt(club);
  await ann.at('chat', { text: '<b>good luck</b>' });
  await score(ann);
  await bo.at('chat', { text: 'thanks' });
  await expect(bo.at('chat', { text: 'more' })).rejects.toThrow('at most 2 messages');
  const eve = await club.guest('Eve');
  await eve.watch(table);
  await expect(eve.at('chat', { text: 'he has a trick' })).rejects.toThrow('You have no seat');
  for (const { chat } of [bo, eve])
    expect(chat.map(({ name, text }) => `${name}: ${text}`)).toEqual(['Ann: <b>good luck</b>', 'Bo: thanks']);
});

test('a run of picks is one move, and the others hear nothing of one that is half-made', async () => {
  const { ann, bo } = await dealt(await openClub());
  const { version, snapshot } = bo.view;
  await ann.move({ type: 'answers', keys: ['play', ann.view.snapshot.view.seats[0].hand[0]] });
  await bo.ask('hello');
  expect([ann.view.version, ann.keys(), bo.view.snapshot]).toEqual([version + 1, ['plainly', 'rolling'], snapshot]);
  await ann.move({ type: 'cancel' });
  await ann.move({ type: 'answers', keys: ['rest', 'play'] });
  await bo.sees({ snapshot: { view: { seats: [{ rests: 1 }, {}] } } });
  await expect(ann.move({ type: 'answers', keys: Array(201).fill('rest') })).rejects.toThrow('at most 200 picks');
});

test('once a connection watches another table, the busy one that it left sends it nothing', async () => {
  const club = await openClub();
  const { ann, players } = await dealt(club, { variant: { seats: 4 } });
  const { table: next } = await ann.ask('create', { terms: TERMS });
  const chats = players.slice(1).map((player) => player.at('chat', { text: 'hello' }));
  await ann.watch(next);
  await Promise.all(chats);
  await ann.ask('hello');
  expect(ann.view.id).toBe(next);
});
