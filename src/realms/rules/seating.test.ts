import { expect, test } from 'vitest';
import { given, many } from '../../../test/realms/given.ts';
import { Match } from '../../core/match.ts';
import { realms } from '../realms.ts';

const dealt = (setup) => new Match(realms, realms.start({ first: 0, ...setup }), () => 'deal').view('all');
const table = (format, players, more) => ({ format, players, ...more });

test.each([
  ['duel', 2, [3, 5], [50, 50]],
  ['free-for-all', 4, [3, 4, 5, 5], many(4, 50)],
  ['hunter', 3, [3, 4, 5], many(3, 50)],
  ['hydra', 4, [3, 3, 5, 5], many(4, 75)],
  ['hydra', 6, [3, 3, 3, 5, 5, 5], many(6, 100)],
  ['emperor', 6, [3, 3, 3, 5, 5, 5], [50, 60, 50, 50, 60, 50]],
])('%s for %i opens with the right hands and authority', (format, players, hands, authority) => {
  const view = dealt({ format, players });
  expect(view.players.map((player) => player.handSize)).toEqual(hands);
  expect(view.players.map((player) => player.authority)).toEqual(authority);
});

test('a duel has 80 cards to trade for, 10 Explorers, and decks of 8 Scouts and 2 Vipers', () => {
  const { tradeDeck, row, explorers, players } = dealt({});
  expect([tradeDeck.length, row.length, explorers]).toEqual([75, 5, 10]);
  expect([...players[0].hand, ...players[0].unseen].sort()).toEqual([...many(8, 'scout'), ...many(2, 'viper')]);
});

test('every two players bring a box', () => {
  expect(dealt({ players: 5 })).toMatchObject({ explorers: 30, tradeDeck: { length: 235 } });
  expect(dealt({ players: 4, sets: ['core', 'frontiers'] }).tradeDeck).toHaveLength(155);
});

test('no event is dealt during set-up', () => {
  expect(dealt({ sets: ['crisis-events'] })).toMatchObject({ row: many(5, null), tradeDeck: { length: 12 } });
});

test('each player gets two gambits, and those that last are revealed', () => {
  const { players } = dealt({ players: 6, sets: ['core', 'gambit'] });
  expect(players.map((player) => player.gambitCount + player.inPlay.length)).toEqual(many(6, 2));
  expect(players.flatMap((player) => player.inPlay)).toHaveLength(4);
});

test('free-for-all: combat can be split, overkill is kept, and the defeated are skipped', () => {
  const game = given(
    { hand: ['blob-alpha'], table: table('free-for-all', 3) },
    { authority: 4, inPlay: ['blob-wheel'] },
  );
  game.do('play:blob-alpha', 'split:2', '3', 'attack:1');
  expect(game.seat(1)).toMatchObject({ out: true, inPlay: [] });
  expect([game.me.combat, game.seat(2).authority]).toEqual([3, 47]);
  expect(game.do('end').match.deciding).toEqual([2]);
});

test('free-for-all: play goes on when the active player concedes', () => {
  const game = given({ table: table('free-for-all', 3) }).do('conceded');
  expect(game.match.deciding).toEqual([1]);
  expect(game.do('2>conceded').match.result).toEqual({ winners: [1], reason: 'conceded' });
});

test('hunter: the player on the left, and the bases of both neighbours', () => {
  const wheel = { inPlay: ['blob-wheel'] };
  const game = given(
    { hand: ['blob-alpha', 'imperial-fighter'], table: table('hunter', 4) },
    { ...wheel, authority: 1, hand: ['scout'] },
    wheel,
    wheel,
  );
  expect(game.do('play:blob-alpha').starting('attack')).toEqual([
    'attack:1:blob-wheel',
    'attack:3:blob-wheel',
    'attack:1',
  ]);
  expect(game.do('play:imperial-fighter').seat(1).owes).toBe(1);
  expect(game.do('attack:1').starting('attack')).toEqual(['attack:2:blob-wheel', 'attack:3:blob-wheel', 'attack:2']);
});

test('first blood: the hunter of the first to fall wins', () => {
  const start = () => given({ hand: ['ram'], table: table('first-blood', 4) }, { authority: 5 });
  expect(start().do('play:ram', 'attack:1').match.result.winners).toEqual([0]);
  expect(start().do('3>conceded').match.result.winners).toEqual([2]);
});

test('hydra: teammates act in any order and pool trade and combat, but not allies', () => {
  const game = given({ hand: ['trade-pod', 'viper'], table: table('hydra', 4) }, { hand: ['ram', 'freighter'] });
  game.do('1>play:ram', '0>play:trade-pod', '1>play:freighter', '0>play:viper');
  expect([...game.starting('ally', 0), ...game.starting('ally', 1)]).toEqual([]);
  game.do('0>buy:dreadnaught', '1>attack:2');
  expect(game.me).toMatchObject({ trade: 0, combat: 0, discard: ['dreadnaught'] });
  expect([game.seat(2).authority, game.seat(3).authority]).toEqual([44, 44]);
});

test('hydra: the turn ends when the last teammate ends it, who can spend what the others left', () => {
  const game = given({ hand: ['ram'], table: table('hydra', 4) }).do('play:ram', 'end');
  expect([game.match.deciding, game.me.handSize]).toEqual([[1], 0]);
  expect(game.do('attack:2', 'end').match.deciding).toEqual([2, 3]);
  expect(game.me.handSize).toBe(5);
});

test('hydra: one outpost guards the whole team, which falls together', () => {
  const game = given(
    { hand: ['blob-alpha'], table: table('hydra', 4) },
    {},
    { inPlay: ['blob-wheel'] },
    { inPlay: ['war-world'], authority: 6 },
  );
  expect(game.do('play:blob-alpha').starting('attack')).toEqual(['attack:3:war-world']);
  expect(game.do('attack:3:war-world', 'attack:2').match.result.winners).toEqual([0, 1]);
});

test('emperor: an Admiral fights the Admiral opposite and then the Emperor, who may attack anyone', () => {
  const alpha = { hand: ['blob-alpha'] };
  const game = given(
    { ...alpha, table: table('emperor', 6) },
    alpha,
    {},
    {},
    { authority: 8 },
    { authority: 2, deck: ['ram'] },
  );
  game.do('0>play:blob-alpha', '1>play:blob-alpha');
  expect(game.starting('attack', 0)).toEqual(['attack:5']);
  expect(game.starting('attack', 1)).toEqual(['attack:3', 'attack:4', 'attack:5']);
  expect(game.do('0>attack:5', '5>discard:ram').seat(4).discard).toEqual(['ram']);
  expect(game.do('0>attack:4').match.result.winners).toEqual([0, 1, 2]);
});

test('emperor: a card is passed to an adjacent teammate for 1 trade, and pools are not shared', () => {
  const game = given({ hand: ['explorer'], discard: ['ram', 'viper'], table: table('emperor', 6) }).do('play:explorer');
  expect([game.starting('pass', 0), game.starting('buy', 1)]).toEqual([['pass:1'], []]);
  expect(game.do('pass:1', 'discard:ram').seat(1).discard).toEqual(['ram']);
  expect(game.me.trade).toBe(1);
});
