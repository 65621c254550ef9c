/** Sealed, Draft and Trilogy, through real sockets. */
import { expect, test } from 'vitest';
import { shippedRatings } from '../../src/table/shipped-ratings.ts';
import { withCopies } from '../../src/unlimited/decks/deck-list.ts';
import { factsOf } from '../../src/unlimited/decks/lookup.ts';
import { swudbJson } from '../../src/unlimited/decks/write.ts';
import { draftableIn } from '../../src/unlimited/limited/boosters.ts';
import { suggestDeck } from '../../src/unlimited/limited/build.ts';
import { botPick } from '../../src/unlimited/limited/drafter.ts';
import { deckCardsIn } from '../../src/unlimited/limited/pool.ts';
import { STARTER_TRILOGIES } from '../../src/unlimited/limited/starter-trilogies.ts';
import { openClub, TERMS, until } from './club.ts';

async function tableOf(club, variant, terms = {}, decks = []) {
  const [ann, bo] = await Promise.all(['Ann', 'Bo'].map(club.guest));
  const { table } = await ann.ask('create', {
    terms: { ...TERMS, game: 'unlimited', variant, ...terms },
    deck: decks[0],
  });
  for (let seat = 2; seat < (variant.seats ?? 2); seat++) await ann.ask('seat-bot', { table, seat, bot: 'normal' });
  await bo.ask('sit', { table, deck: decks[1] });
  for (const player of [ann, bo]) await player.watch(table);
  return { table, ann, bo };
}

const seen = (player) => player.view.stage.view;
const prepare = (player, action, more = {}) => player.at('prepare', { turn: player.view.stage.turn, action, ...more });
const suggested = (player) => suggestDeck(seen(player).pool, shippedRatings());
const getReady = (player, more) => prepare(player, { deck: swudbJson(suggested(player)), ready: true }, more);
const cardsHeardBy = (player, set) => {
  const heard = player.heard.join();
  return deckCardsIn({ set, cards: draftableIn(set) }).filter((id) => heard.includes(`"${id}"`));
};

test('in Sealed a pool is shown only to its owner, and a deck is checked against it', async () => {
  const club = await openClub();
  const { table, ann, bo } = await tableOf(club, { format: 'sealed', set: 'lof', prerelease: true }, { bestOf: 3 });
  const watcher = await club.connect();
  await watcher.watch(table);
  const { pool } = seen(ann);
  expect(pool.cards).toHaveLength(98);
  expect(seen(bo).pool.cards).not.toEqual(pool.cards);

  const list = suggested(ann);
  const stranger = deckCardsIn(seen(bo).pool).find((id) => !pool.cards.includes(id));
  const send = (deck) => prepare(ann, { deck: swudbJson(deck), ready: true });
  await expect(send(withCopies(list, 'main', stranger, 1))).rejects.toThrow('is not in your pool');
  await expect(send(withCopies(list, 'main', list.main[0].id, 9))).rejects.toThrow('and your pool');
  await expect(prepare(ann, { ready: true })).rejects.toThrow('Build a deck first');
  await expect(ann.at('ready', { game: 0 })).rejects.toThrow('"prepare"');
  await send(list);
  await bo.sees({ seats: [{ ready: true }, { ready: false }] });
  expect(new Set(cardsHeardBy(bo, 'LOF'))).toEqual(new Set(deckCardsIn(seen(bo).pool)));
  expect(cardsHeardBy(watcher, 'LOF')).toEqual([]);

  await getReady(bo);
  await ann.sees({ phase: 'playing' });
  await ann.move({ type: 'concede' });
  await bo.sees({ phase: 'between', stage: { turn: 1 } });
  await ann.sees({ stage: { turn: 1, view: { list: { leaders: list.leaders } } } });
  await prepare(bo, { ready: true });
  await prepare(ann, { ready: true }, { first: 1 });
  await ann.sees({ phase: 'playing', gameNumber: 1, snapshot: { view: { initiative: 1 } } });
});

test('when the time to build is up, the game starts with the suggested deck', async () => {
  const club = await openClub({ limits: { buildMs: 50 } });
  const { ann } = await tableOf(club, { format: 'sealed', set: 'SOR' }, { clock: { allowance: 60, bank: 60 } });
  await ann.sees({ phase: 'playing' });
});

test('a draft of two people and six bots outlasts a restart, keeps its secrets, and leads to a match', async () => {
  const club = await openClub();
  const opened = await tableOf(club, { format: 'draft', set: 'SEC', seats: 8 });
  let people = [opened.ann, opened.bo];
  const offered = people.map(() => new Set());
  const mustHaveHeardOnlyOwnPacks = () => {
    for (const [seat, player] of people.entries())
      expect(cardsHeardBy(player, 'SEC').filter((id) => !offered[seat].has(id))).toEqual([]);
  };
  await expect(prepare(people[0], { card: 'wampa' })).rejects.toThrow('not in your pack');
  while (people[0].view.phase === 'between') {
    const { turn } = people[0].view.stage;
    for (const [seat, player] of people.entries()) for (const id of seen(player).pack) offered[seat].add(id);
    const card = seen(people[0]).pack.at(-1);
    await prepare(people[0], { card });
    if (turn === 5) {
      mustHaveHeardOnlyOwnPacks();
      await club.stop();
      await club.start();
      people = await Promise.all(people.map(({ token }) => club.connect(token)));
      for (const player of people) await player.watch(opened.table);
      expect(seen(people[0])).toMatchObject({ picked: card, waitingFor: [1] });
      expect(seen(people[1]).picked).toBeUndefined();
      // A second tap takes no second card.
      await prepare(people[0], { card: seen(people[0]).pack[0] });
    }
    await prepare(people[1], { card: seen(people[1]).pack[0] });
    for (const player of people) await until(() => expect(player.view.stage.turn).toBeGreaterThan(turn));
    expect(seen(people[0]).picks[turn]).toBe(card);
    // The last card of a pack is taken unasked.
    for (const [seat, player] of people.entries()) offered[seat].add(seen(player).picks.at(-1));
  }
  mustHaveHeardOnlyOwnPacks();
  const [ann, bo] = people;
  const { picks } = seen(ann);
  expect(picks.filter((id) => factsOf(id).type === 'leader')).toHaveLength(3);
  expect(picks).toHaveLength(45);

  await ann.at('pair-off', { seat: 1, bestOf: 3 });
  await bo.sees({ stage: { pairings: [{ seats: [0, 1] }] } });
  expect(bo.view.stage.pairings[0].table).toBeUndefined();
  await bo.at('pair-off', { seat: 0, bestOf: 1 });
  await ann.at('pair-off', { seat: 7, bestOf: 1 });
  const [match, againstBot] = ann.view.stage.pairings;
  expect(againstBot.table).toEqual(expect.any(String));
  for (const player of people) await player.watch(match.table);
  expect(ann.view).toMatchObject({ terms: { bestOf: 3 }, stage: { view: { pool: { cards: picks } } } });
  for (const player of people) await getReady(player);
  await ann.sees({ phase: 'playing' });
});

test('the pick clock takes what a bot would, and at a second lapse a bot goes on until its person is back', async () => {
  const { ann, bo } = await tableOf(
    await openClub(),
    { format: 'draft', set: 'JTL', seats: 2 },
    { clock: { allowance: 1, bank: 0 } },
  );
  const keepPicking = () => seen(ann).waitingFor.includes(0) && prepare(ann, { card: seen(ann).pack[0] });
  ann.socket.on('table', () => seen(ann).turn < 2 && keepPicking());
  await keepPicking();
  await bo.sees({ stage: { view: { bots: [1] } } });
  const first = JSON.parse(bo.heard.find((packet) => packet.includes('"drafting"')).replace(/^\d+/, ''))[1].stage.view;
  expect(seen(bo).picks[0]).toBe(botPick('JTL', first.pack, first.picks, shippedRatings()));
  await prepare(bo, { back: true });
  expect(seen(bo).bots).not.toContain(1);
});

test('a bot finishes the draft of one who leaves, and nobody wins by it', async () => {
  const { ann, bo } = await tableOf(await openClub(), { format: 'draft', set: 'SOR', seats: 3 });
  await bo.at('leave');
  await ann.sees({ phase: 'between', stage: { view: { waitingFor: [0] } } });
  await ann.at('leave');
  await bo.sees({ phase: 'over', winners: [], stage: { turn: 45 } });
});

test('Trilogy hides lists, bans and picks, and takes a win with each deck', async () => {
  const decks = STARTER_TRILOGIES.map((lists) => lists.map(swudbJson));
  const club = await openClub();
  const variant = { format: 'trilogy', cards: 'eternal' };
  await expect(tableOf(club, variant, {}, [decks[0].with(1, decks[0][0])])).rejects.toThrow('Each needs its own');
  const { ann, bo } = await tableOf(club, variant, {}, decks);
  expect(ann.view.terms.bestOf).toBe(3);
  expect(seen(ann).decks[1].map(({ main }) => main)).toEqual([[], [], []]);
  await prepare(ann, { deck: 2 });
  await bo.sees({ seats: [{ ready: true }, {}], stage: { view: { banned: [null, null] } } });
  await prepare(bo, { deck: 0 });
  await ann.sees({ stage: { view: { step: 'pick', banned: [0, 2] } } });
  await expect(prepare(ann, { deck: 0 })).rejects.toThrow('cannot be chosen');
  await prepare(ann, { deck: 1 });
  await bo.sees({ seats: [{ ready: true }, {}], stage: { view: { picked: [null, null] } } });
  await prepare(bo, { deck: 0 });
  await bo.move({ type: 'concede' });
  await ann.sees({ stage: { view: { won: [[1], []], picked: [2, null] } } });
  await expect(prepare(ann, { deck: 1 })).rejects.toThrow('cannot be chosen');
  await prepare(ann, { deck: 2 });
  await prepare(bo, { deck: 0 });
  expect(bo.view.snapshot.view.sides[0].base.id).toBe(STARTER_TRILOGIES[0][2].base);
  await bo.move({ type: 'concede' });
  await ann.sees({ phase: 'over', winners: [0] });
});

test.each([
  [{ format: 'sealed', set: 'IBH' }, 'IBH has no boosters'],
  [{ format: 'draft', set: 'SOR', seats: 9 }, 'A draft has 2 to 8 seats.'],
  [{ format: 'drafted', set: 'SOR' }, 'opened from its draft'],
])('%j is refused with the reason', async (variant, reason) => {
  await expect(tableOf(await openClub(), variant)).rejects.toThrow(reason);
});
