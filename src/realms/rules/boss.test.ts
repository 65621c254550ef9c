import { expect, test } from 'vitest';
import { dealt, given, many } from '../../../test/realms/given.ts';

/** The players' turn, after which the boss moves and turns up the cards of `next`. */
function challenge(name, { players = 1, eaten = 0, authority = 50, next = [], ...table }, mine = {}, ...others) {
  const boss = { authority, devoured: many(eaten, 'ram'), newRowLeft: true, lastTurn: [] };
  const extras = { challenge: name, difficulty: 'expert' };
  const tradeDeck = [...next, ...many(9, 'merc-cruiser')];
  return given({ ...mine, table: { format: 'challenge', players, extras, boss, tradeDeck, ...table } }, ...others);
}
const beast = (...position) => challenge('nemesis-beast', ...position);
const pirates = (...position) => challenge('pirates', ...position);

test.each([
  ['beginner', 3],
  ['intermediate', 2],
  ['veteran', 1],
  ['expert', 0],
])('at %s the players take %i turns before the boss', (difficulty, turns) => {
  const game = dealt({ challenge: 'nemesis-beast', difficulty });
  for (let left = turns; left > 0; left--) {
    expect([game.view.boss.devoured, game.view.boss.turnsAway]).toEqual([[], left]);
    game.do('end');
  }
  expect(game.view.boss.devoured).toHaveLength(1);
});

test('authority goes by the number of players, who all open with three cards of a Frontiers game', () => {
  const { view } = dealt({ challenge: 'nemesis-beast', players: 3 });
  expect([view.boss.authority, view.sets]).toEqual([150, ['frontiers']]);
  expect(view.players.map(({ authority, handSize }) => [authority, handSize])).toEqual(many(3, [150, 3]));
  const raided = dealt({ challenge: 'pirates', players: 4 });
  expect([raided.view.boss.authority, raided.me.authority]).toEqual([100, 50]);
});

test('the Beast eats the far card, the row shifts, and it attacks with its pile', () => {
  const game = beast({ eaten: 2, row: ['ram', 'cutter', 'corvette', 'freighter', 'flagship'] }).do('end');
  expect(game.view.row).toEqual(['merc-cruiser', 'ram', 'cutter', 'corvette', 'freighter']);
  expect([game.view.boss.lastTurn[0], game.me.authority]).toMatchObject([
    { took: 'flagship', revealed: 'merc-cruiser' },
    47,
  ]);
});

test("the new card's faction strikes once for each player of the Beast", () => {
  const after = (card, mine) => beast({ players: 2, next: [card] }, mine).do('0>end', '1>end');
  expect(after('cutter').view.boss.authority).toBe(60);
  expect(after('corvette').view.players.map(({ owes }) => owes)).toEqual([2, 2]);
  expect(after('trade-bot').view.players.map(({ handSize, onTop }) => [handSize, onTop])).toEqual(
    many(2, [4, ['scout']]),
  );
  expect(after('ram', { inPlay: ['blob-world'] }).me).toMatchObject({ inPlay: [], authority: 50 - 3 - 1 });
});

test('the boss destroys the strongest outposts and then bases that it can, and sends the rest at the players', () => {
  const inPlay = ['blob-wheel', 'the-hive', 'trading-post', 'blob-world'];
  const game = beast({ eaten: 9 }, { inPlay }).do('end');
  expect([game.inPlay(0), game.me.authority]).toEqual([['blob-wheel', 'blob-world'], 49]);
  const held = beast({ eaten: 4 }, { inPlay: ['brain-world', 'blob-wheel'] }).do('end');
  expect([held.inPlay(0).length, held.me.authority]).toEqual([2, 50]);
});

test('the boss defeats the players if it can, past their other bases', () => {
  const game = beast({ eaten: 9 }, { authority: 6, inPlay: ['trading-post', 'blob-wheel'] }).do('end');
  expect(game.match.result).toEqual({ winners: [], reason: 'played', beatenBy: 'Nemesis Beast' });
});

test.each([
  ['ram', { authority: 41, owes: 0 }, 50],
  ['trade-bot', { authority: 36, owes: 0 }, 50],
  ['corvette', { authority: 46, owes: 2 }, 50],
  ['freighter', { authority: 42, owes: 0 }, 58],
  ['merc-cruiser', { authority: 50, owes: 0 }, 50],
])('the Pirates turn up %s', (card, victim, authority) => {
  const game = pirates({ next: [card] }).do('end');
  expect([game.me, game.view.boss.authority, game.view.scrapHeap]).toMatchObject([victim, authority, ['dreadnaught']]);
});

test('the Pirates raid each player apart, and the others play on and win for one who falls', () => {
  const mate = { inPlay: ['brain-world'], deck: many(10, 'ram') };
  const game = pirates({ players: 2, authority: 5, next: ['ram', 'blob-fighter'] }, { authority: 9 }, mate).do(
    '0>end',
    '1>end',
  );
  expect([game.me.out, game.seat(1).authority, game.match.deciding]).toEqual([true, 50, [1]]);
  expect(game.play('ram').do('attack:boss').match.result.winners).toEqual([0, 1]);
});

test('the players pool trade and combat', () => {
  const game = pirates({ players: 2 }, { hand: ['scout', 'viper'] }, { hand: ['scout', 'ram'] });
  game.do('0>play:scout', '0>play:viper', '1>play:scout', '1>play:ram', '0>buy:explorer', '1>attack:boss');
  expect([game.me.trade, game.view.boss.authority]).toEqual([0, 44]);
});

test('against a boss, a discard is a draw and a discard, and destroying a base is 3 combat', () => {
  const game = beast({}, { hand: ['imperial-fighter', 'missile-mech', 'viper'] })
    .play('imperial-fighter')
    .do('hand:viper');
  expect(game.play('missile-mech').me).toMatchObject({ hand: ['scout'], combat: 2 + 6 + 3 });
});

test('the trade row can be dealt again once', () => {
  const game = beast({}).do('new-row');
  expect([game.view.row, game.view.scrapHeap.length, game.keys()]).toEqual([many(5, 'merc-cruiser'), 5, ['end']]);
});

test('an event that the boss turns up does not happen', () => {
  const game = beast({ next: ['galactic-summit', 'cutter'] }).do('end');
  expect([game.me.authority, game.view.boss.authority, game.view.scrapHeap]).toEqual([49, 55, ['galactic-summit']]);
});

test("Buyer's Market's markers shift along with their cards", () => {
  const row = ['cutter', 'flagship', 'cutter', 'cutter', 'ram'];
  const game = beast({ scenario: 'buyers-market', row }).do('end');
  expect([game.view.row[2], game.me.prices]).toEqual(['flagship', [3, 2, 5, 2, 2]]);
});
