/** A connection that asks for packed views sees just what one that does not sees. */
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { findStarter } from '../../src/unlimited/decks/starters.ts';
import { swudbJson } from '../../src/unlimited/decks/write.ts';
import { connect, dealt, openClub, seated, TERMS, until } from './club.ts';

const DECKS = ['sor-luke-skywalker', 'sor-darth-vader'].map((id) => swudbJson(findStarter(id).list));
const UNLIMITED = { game: 'unlimited', variant: { format: 'open' }, bestOf: 3 };
const REALMS = { game: 'realms', variant: {} };

async function packedTwin(club, { token, view }) {
  const twin = await connect(club.url, token, {}, { packed: true });
  await twin.watch(view.id);
  return twin;
}

const seenBy = ({ view: { logFrom, chat, snapshot, ...view }, log, chat: said }) => ({
  view,
  snapshot: { ...snapshot, log },
  said,
});

const agree = (plain, twins) => until(() => expect(twins.map(seenBy)).toEqual(plain.map(seenBy)));

test.each([
  ['Unlimited', UNLIMITED, DECKS],
  ['Star Realms', REALMS, []],
])('%s: through moves, going back, chat and the end of a game, in a fraction of the size', async (_, terms, decks) => {
  const club = await openClub();
  const { table, players } = await seated(club, terms, decks);
  const spectator = await club.connect();
  await spectator.watch(table);
  const plain = [...players, spectator];
  const twins = await Promise.all(plain.map((each) => packedTwin(club, each)));
  const random = Random.from('packed');
  for (const each of [...plain, ...twins]) each.heard.length = 0;
  for (let moves = 0; moves < 60; moves++) {
    const mover = twins.find((each) => each.keys().length > 0);
    const goesBack = mover.view.snapshot.canGoBack && random.below(3) === 0;
    const key = mover.keys()[random.below(mover.keys().length)];
    await mover.move(goesBack ? { type: 'back' } : { type: 'answer', key });
    if (moves % 10 === 0) await mover.at('chat', { text: `"Nice" 😀 ${moves}` });
    await players[twins.indexOf(mover)].sees({ version: mover.view.version });
    for (const each of [...plain, ...twins]) await each.ask('hello');
    await agree(plain, twins);
  }
  await twins[0].move({ type: 'concede' });
  await spectator.sees({ results: [{ winners: [1] }] });
  await agree(plain, twins);
  expect(twins[0].heard.join().length).toBeLessThan(plain[0].heard.join().length / 5);
});

test('through a draft, and a change of table', async () => {
  const club = await openClub();
  const ann = await club.guest('Ann');
  const variant = { format: 'draft', set: 'SOR', seats: 2 };
  const { table } = await ann.ask('create', { terms: { ...TERMS, game: 'unlimited', variant } });
  await ann.ask('seat-bot', { table, seat: 1, bot: 'normal' });
  await ann.watch(table);
  const twin = await packedTwin(club, { token: ann.token, view: { id: (await dealt(club)).table } });
  await twin.watch(table);
  for (let picks = 0; picks < 20; picks++) {
    const { turn, view } = twin.view.stage;
    await twin.at('prepare', { turn, action: { card: view.pack[0] } });
    await agree([ann], [twin]);
  }
  expect(twin.view.stage.view.picks.length).toBeGreaterThanOrEqual(20);
});

test('a move and its view are answered in one message, and a request with no callback still brings its view', async () => {
  const club = await openClub();
  const { table, ann } = await dealt(club);
  const twin = await packedTwin(club, ann);
  twin.heard.length = 0;
  await twin.answer('play');
  expect(twin.heard).toHaveLength(1);
  const { seq } = twin.view.snapshot;
  twin.socket.emit('request', { type: 'move', table, game: 0, seq, move: { type: 'back' } });
  await twin.sees({ snapshot: { seq: seq + 1 } });
});
