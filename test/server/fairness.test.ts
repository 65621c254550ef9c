/** One person's work must not hold up everyone's. */
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { dealt, openClub, pause, TERMS, toyGames, until } from './club.ts';

async function toyWith(change) {
  const { games } = toyGames();
  const toy = await games.toy();
  return { games: { toy: async () => ({ ...toy, ...change(toy) }) } };
}

/** Reading any deck takes 30 ms of the game thread, and refuses it. */
async function withSlowDecks(limits) {
  const read = [];
  const readDeck = (_, deck) => {
    if (deck === undefined) return null;
    read.push(deck);
    for (const end = performance.now() + 30; performance.now() < end; );
    throw new InputError('That is no deck.');
  };
  return { read, club: await openClub({ ...(await toyWith(() => ({ readDeck }))), limits }) };
}

test('a guest whose requests have taken too long waits, on every connection, and nobody else does', async () => {
  const { club, read } = await withSlowDecks({
    workBurstMs: 20,
    workMsPerSecond: 0.001,
    workMsPerSecondPerAddress: 1e6,
  });
  const [eve, ann] = [await club.guest('Eve'), await club.guest('Ann')];
  await expect(eve.ask('create', { terms: TERMS, deck: 'first' })).rejects.toThrow('no deck');
  const secondTab = await club.connect(eve.token);
  for (const tab of [eve, secondTab]) tab.ask('create', { terms: TERMS, deck: 'more' }).catch(() => {});
  await ann.ask('create', { terms: TERMS });
  await pause(50);
  expect(read).toEqual(['first']);
});

test('new guests give an address no more time', async () => {
  const { club, read } = await withSlowDecks({ workBurstMs: 10, workMsPerSecondPerAddress: 0.001 });
  const [eve, fay] = [await club.guest('Eve'), await club.guest('Fay')];
  await expect(eve.ask('create', { terms: TERMS, deck: 'first' })).rejects.toThrow('no deck');
  fay.ask('create', { terms: TERMS, deck: 'more' }).catch(() => {});
  await pause(100);
  expect(read).toEqual(['first']);
});

test('others are served in the middle of a burst, and only so many requests may wait', async () => {
  const { club, read } = await withSlowDecks({ waitingRequestsPerGuest: 10 });
  const [eve, ann] = [await club.guest('Eve'), await club.guest('Ann')];
  const burst = Promise.allSettled(
    Array.from({ length: 40 }, () => eve.ask('create', { terms: TERMS, deck: 'burst' })),
  );
  await ann.ask('hello');
  expect(read.length).toBeLessThan(10);
  expect((await burst).map(({ reason }) => reason.message).join()).toContain('10 of yours are waiting');
});

test('tables asked for all at once do not pass the limit together', async () => {
  const club = await openClub({ limits: { unfinishedTablesPerGuest: 5 } });
  const eve = await club.guest('Eve');
  const tabs = [eve, await club.connect(eve.token)];
  const asked = await Promise.allSettled(
    Array.from({ length: 20 }, (_, n) => tabs[n % 2].ask('create', { terms: TERMS })),
  );
  expect(asked.filter(({ status }) => status === 'fulfilled')).toHaveLength(5);
});

test('bots play on while someone who gave up looks on, and stop once they have gone', async () => {
  const club = await openClub({ limits: { abandonAfterMs: 0, botPauseMs: 5 } });
  const ann = await club.guest('Ann');
  const { table } = await ann.ask('create', { terms: { ...TERMS, variant: { seats: 3, goal: 99 } } });
  await ann.watch(table);
  for (const seat of [1, 2]) await ann.at('seat-bot', { seat, bot: 'first' });
  await ann.answer('keep', 'rest');
  await ann.move({ type: 'concede' });
  await until(() => expect(ann.view.snapshot.seq).toBeGreaterThan(8));
  await ann.ask('unwatch');
  await until(async () => expect((await ann.ask('lobby')).mine).toMatchObject([{ phase: 'over', winners: [] }]));
  expect(JSON.parse((await ann.at('record', { game: 0 })).record).steps.length).toBeGreaterThan(2);
});

test('a move that would pass the limit on cards in play is refused, and the game goes on', async () => {
  const cardsInPlay = ({ seats }) => seats[0].rests;
  const toy = await toyWith(({ game }) => ({ game: { ...game, cardsInPlay } }));
  const { ann } = await dealt(await openClub({ ...toy, limits: { cardsInPlay: 2 } }));
  await ann.answer('rest', 'rest');
  await expect(ann.answer('rest')).rejects.toThrow('at most 2 cards in play');
  await ann.answer('draw');
  expect(ann.view.snapshot.view.seats[0].rests).toBe(2);
});

test('a bot thinks during its pause, and moves only after it', async () => {
  const { thinker } = toyGames();
  let thoughts = 0;
  const think = (task) => thinker.think(task).finally(() => thoughts++);
  const club = await openClub({ thinker: { ...thinker, think }, limits: { botPauseMs: 1e6 } });
  const ann = await club.guest('Ann');
  await ann.watch((await ann.ask('create', { terms: TERMS })).table);
  await ann.at('seat-bot', { seat: 1, bot: 'first' });
  await until(() => expect(thoughts).toBe(1));
  await pause(20);
  expect(ann.view.snapshot.seq).toBe(0);
});
