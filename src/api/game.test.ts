import { expect, test } from 'vitest';
import { InputError, startRealms, startUnlimited } from '../index.ts';

const decks = ['sor-luke-skywalker', 'sor-darth-vader'];

test('the same seed and answers give the same game', () => {
  const play = (seed) => {
    const game = startUnlimited({ decks, bots: { 1: 'random' }, seed });
    while (!game.result) game.answer(0, game.options(0)[0].key);
    return game.log('all');
  };
  expect(play(1)).toEqual(play(1));
  expect(play(1)).not.toEqual(play(2));
});

test("a view holds the seat's own hand and not the other's", () => {
  const [own, other] = startUnlimited({ decks, first: 0 }).view(0).sides;
  expect([own.hand.cards.length, other.hand.cards.length, other.hand.count]).toEqual([6, 0, 6]);
});

test('a wrong answer is refused and changes nothing', () => {
  const game = startRealms({ first: 0, seed: 1 });
  const before = game.view('all');
  expect(() => game.answer(0, 'win')).toThrow('not one of the options');
  expect(() => game.answer(0, undefined)).toThrow(InputError);
  expect(() => game.answer(1, game.options(0)[0])).toThrow('not your decision');
  expect(() => game.view(2)).toThrow('no seat 2');
  expect([game.view('all'), game.deciding, game.options(1)]).toEqual([before, [0], []]);
});

test('when a player concedes, the bots play on', () => {
  const game = startRealms({ players: 3, bots: { 1: 'easy', 2: 'easy' }, seed: 1 });
  game.concede(0);
  expect([[1], [2]]).toContainEqual(game.result.winners);
});

test.each([
  [{ decks: ['luke', decks[1]] }, 'no starter deck "luke"'],
  [{ decks: [decks[0]] }, 'decks must be two'],
  [{ decks, bots: { 1: 'genius' } }, 'no bot "genius"'],
  [{ decks, bots: { 2: 'easy' } }, 'no seat 2'],
])('settings %j are refused', (settings, cause) => {
  expect(() => startUnlimited(settings)).toThrow(cause);
});

const side = { base: { card: 'echo-base' }, leader: { card: 'luke-skywalker-faithful-friend' }, deck: ['wampa*9'] };
const lethal = {
  active: 0,
  initiative: 0,
  players: [
    { ...side, units: [{ card: 'wampa' }] },
    { ...side, base: { card: 'echo-base', damage: 26 }, units: [{ card: 'battlefield-marine' }] },
  ],
};

test('a game starts from a position, and a bot suggests its options without playing them', () => {
  const game = startUnlimited({ position: lethal, seed: 1 });
  expect(game.suggest(0, 'normal')).toEqual(game.options(0).find(({ key }) => key === 'attack:wampa'));
  while (!game.result) game.answer(0, game.suggest(0));
  expect(game.result.winners).toEqual([0]);
});

test.each([
  [() => startUnlimited({}), /"decks".*"position"/],
  [() => startUnlimited({ position: lethal, decks: [] }), /leave out "decks"/],
  [() => startUnlimited({ position: { players: [] } }), /./],
  [() => startUnlimited({ position: lethal }).suggest(1), /nothing to decide/],
  [() => startUnlimited({ position: lethal }).suggest(0, 'clever'), /no bot "clever"/],
])('a bad position or suggestion is refused: %#', (attempt, message) => {
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});
