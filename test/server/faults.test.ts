/** What used to go wrong around online games. The page's side of each is in test/browser/long/lobby.long.ts. */
import { expect, test } from 'vitest';
import { dealt, openClub, score, seated, TERMS, until } from './club.ts';

const CONCEDE = { type: 'concede' };
const AMPLE = { allowance: 600, bank: 0 };
const isAway = (player, seat) => until(() => expect(player.view.seats[seat].away).toBeDefined());

test('a game in which someone never moved is called off, by the clock or by a claim, and counts for nobody', async () => {
  const club = await openClub({ limits: { claimAfterMs: 0 } });
  const flagged = await seated(club, { bestOf: 3, clock: { allowance: 1, bank: 0 } });
  const { ann, bo } = await seated(club, { clock: AMPLE });
  await ann.answer('keep');
  bo.socket.close();
  await isAway(ann, 1);
  await ann.at('claim', { seat: 1 });
  for (const player of [ann, flagged.ann]) {
    await player.sees({
      phase: 'over',
      winners: [],
      results: [],
      ending: { how: 'called-off' },
      snapshot: { deciding: [] },
    });
  }
});

test('in Hydra a bot takes an absent teammate’s seat, through a restart, until they take it back', async () => {
  const club = await openClub({ limits: { claimAfterMs: 0 } });
  const { players, table } = await seated(club, {
    game: 'realms',
    variant: { format: 'hydra', players: 4 },
    clock: AMPLE,
  });
  const [absent, mate] = players[0].view.snapshot.deciding.includes(0) ? [0, 1] : [2, 3];
  await expect(players[mate].at('stand-in', { seat: absent })).rejects.toThrow('not been away');
  players[absent].socket.close();
  await isAway(players[mate], absent);
  await players[mate].at('stand-in', { seat: absent });
  await until(() => expect(players[mate].view.snapshot.view.players[absent].handSize).toBe(0));
  expect(players[mate].view.phase).toBe('playing');
  await club.stop();
  await club.start({ limits: { botPauseMs: 1e6 } });
  const back = await club.connect(players[absent].token);
  await back.watch(table);
  expect([back.view.snapshot.players[absent].bot, back.keys()]).toEqual(['normal', []]);
  await back.at('resume');
  expect(back.view.snapshot.players[absent].bot).toBeUndefined();
});

test('a sideboard counts as it is made: after a reload, with Ready withdrawn, and when the timer ends', async () => {
  const club = await openClub();
  const { ann, bo, table } = await dealt(club, { bestOf: 3, clock: AMPLE }, ['brought', 'other']);
  await ann.move(CONCEDE);
  await ann.at('ready', { game: 0 });
  await ann.at('unready', { game: 0 });
  await ann.at('sideboard', { game: 0, deck: 'changed', first: 1 });
  await expect(ann.at('sideboard', { game: 0, deck: 'illegal' })).rejects.toThrow('Not your cards');
  await bo.at('ready', { game: 0 });
  const reloaded = await club.connect(ann.token);
  await reloaded.watch(table);
  expect(reloaded.view).toMatchObject({ phase: 'between', between: { deck: 'changed', brought: 'brought', first: 1 } });
  await club.stop();
  await club.start({ limits: { sideboardMs: 0 } });
  const again = await club.connect(ann.token);
  await again.watch(table);
  await again.sees({ gameNumber: 1 });
  await again.move(CONCEDE);
  expect(JSON.parse((await again.at('record', { game: 1 })).record).setup).toMatchObject({
    decks: ['changed', 'other'],
    first: 1,
  });
});

test('a take-back names the others’ moves that it undoes, and is logged whether allowed or refused', async () => {
  const { ann, bo } = await dealt(await openClub());
  await score(ann);
  await bo.answer('rest');
  await ann.sees({ snapshot: { seq: bo.view.snapshot.seq } });
  for (const agree of [false, true]) {
    await ann.at('ask-take-back', { game: 0, seq: ann.view.snapshot.seq });
    await bo.sees({ takeBack: { id: ann.view.takeBack.id, undoes: ['{0} play', '{1} rest'] } });
    await bo.at('answer-take-back', { id: bo.view.takeBack.id, agree });
    await until(() => expect(ann.view.takeBack).toBeUndefined());
  }
  expect(ann.view.notes.map(({ text }) => text)).toEqual([
    "{1} {1:refuse|refuses} {0's} take-back.",
    '{0} {0:take|takes} back: {0} play {1} rest',
  ]);
});

test('a defeated player has no say in a take-back, and needs no claiming', async () => {
  const club = await openClub({ limits: { claimAfterMs: 0 } });
  const { players } = await seated(club, { game: 'realms', variant: { players: 3 }, clock: AMPLE });
  const [ann, , cy] = players;
  // Everyone plays their hand, buys nothing, and attacks Cy.
  const wanted = ({ kind, seat }) => kind === 'play' || (kind === 'attack' && seat === 2);
  let mover = ann;
  while (!ann.view.seats[2].out) {
    mover = await until(() => players.find((each) => each.keys().length > 0) ?? expect.fail());
    const { options } = mover.view.snapshot.prompt;
    const option = options.find(wanted) ?? options.find(({ kind }) => kind === 'end') ?? options.at(-1);
    await mover.move({ type: 'answer', key: option.key });
    await Promise.all(players.map((each) => each.ask('hello')));
  }
  cy.socket.close();
  await isAway(ann, 2);
  await expect(ann.at('claim', { seat: 2 })).rejects.toThrow('out of the game already');
  await mover.at('ask-take-back', { game: 0, seq: mover.view.snapshot.seq });
  expect(mover.view.takeBack.waitingFor).toEqual([1 - mover.view.seat]);
});

test('endings say what happened: a claim, a match given up between games, and a flag that fell with nobody there', async () => {
  const club = await openClub({ limits: { claimAfterMs: 0 } });
  const claimed = await dealt(club, { clock: AMPLE });
  claimed.bo.socket.close();
  await isAway(claimed.ann, 1);
  await claimed.ann.at('claim', { seat: 1 });
  expect(claimed.ann.view).toMatchObject({ winners: [0], ending: { how: 'claimed', seat: 1 } });

  const given = await dealt(club, { bestOf: 3 });
  await given.ann.move(CONCEDE);
  await given.bo.at('leave');
  await given.ann.sees({ winners: [0], ending: { how: 'gave-up', seat: 1 } });

  const { ann } = await dealt(club, { clock: { allowance: 1, bank: 0 } });
  await club.stop();
  await club.start();
  const back = await club.connect(ann.token);
  await until(async () => expect((await back.ask('lobby')).mine).toMatchObject([{ phase: 'over', yourMove: false }]));
});

test('my games count their chat; the table counts its spectators; the lobby knows who is here', async () => {
  const club = await openClub();
  const { ann, bo, table } = await dealt(club);
  await bo.at('chat', { text: 'hello' });
  expect((await ann.ask('inbox')).tables).toMatchObject([{ chatLines: 1 }]);
  const eve = await club.guest('Eve');
  await eve.watch(table);
  await ann.sees({ spectators: 1 });
  expect((await eve.ask('visitors')).visitors).toMatchObject([
    { name: 'Ann', playing: true },
    { name: 'Eve', playing: false },
  ]);
  eve.socket.close();
  await until(() => expect(ann.view.spectators).toBeUndefined());
});

test('someone who is removed is told and stays out, and a quick match keeps to its terms', async () => {
  const club = await openClub();
  const [ann, bo, cy] = await Promise.all(['Ann', 'Bo', 'Cy'].map(club.guest));
  const { table } = await ann.ask('create', { terms: { ...TERMS, variant: { seats: 3 } } });
  await bo.ask('sit', { table });
  await bo.watch(table);
  await ann.ask('unseat', { table, seat: 1 });
  await bo.sees({ removed: true });
  await expect(bo.at('sit')).rejects.toThrow('taken your seat away');

  const seek = async (player, terms) =>
    (await player.ask('quick-match', { game: 'toy', variant: { seats: 2 }, ...terms })).table;
  const slow = await seek(ann, { bestOf: 3, clock: null });
  expect(await seek(bo)).not.toBe(slow);
  expect(await seek(cy, { bestOf: 3, clock: null })).toBe(slow);
  await expect(ann.ask('cancel', { table: slow })).rejects.toThrow('Too late');
});

test('a challenge and a rematch can each be declined or withdrawn', async () => {
  const club = await openClub();
  const { ann, bo } = await dealt(club);
  await ann.move(CONCEDE);
  for (const [answerer, rematchDeclinedBy] of [
    [ann, undefined],
    [bo, 1],
  ]) {
    await ann.at('rematch');
    await answerer.at('no-rematch');
    await ann.ask('hello');
    await until(() =>
      expect([ann.view.seats[0].wantsRematch, ann.view.rematchDeclinedBy]).toEqual([false, rematchDeclinedBy]),
    );
  }
  const { id } = (await bo.ask('hello')).guest;
  for (const [player, type] of [
    [ann, 'cancel'],
    [bo, 'decline'],
  ]) {
    const { table } = await ann.ask('challenge', { guest: id, terms: TERMS });
    await expect((await club.guest('Bo')).ask('sit', { table })).rejects.toThrow('kept for Bo');
    expect([(await bo.ask('inbox')).challenges.length, (await bo.ask('lobby')).open]).toEqual([1, []]);
    await player.ask(type, { table });
    expect((await bo.ask('inbox')).challenges).toEqual([]);
  }
});
