import { expect, test } from 'vitest';
import { given, many } from '../../../test/realms/given.ts';

import { Random } from '../../core/random.ts';
import { realmsBots } from './bots.ts';

/** The keys that a bot answers for seat 0, up to the end of its turn. */
function turnOf(game, bot = 'easy', seed = 'bot') {
  const keys = [];
  const random = Random.from(seed);
  while (keys.at(-1) !== 'end' && !game.match.result) {
    const decision = game.match.decision(0);
    keys.push(decision.keys[realmsBots[bot].choose(decision, random)]);
    game.do(`0>${keys.at(-1)}`);
  }
  return keys;
}
const only = (start, keys) => keys.filter((key) => key.startsWith(start));

test('easy scraps Vipers, then Scouts, and nothing else', () => {
  const game = given({ hand: many(3, 'missile-bot'), discard: ['scout', 'ram', 'viper'] });
  turnOf(game);
  expect(game.view.scrapHeap).toEqual(['viper', 'scout']);
});

test.each([
  [8, ['patrol-mech', 'freighter', 'war-world', 'ram', 'patrol-mech'], ['buy:war-world', 'buy:ram']],
  [10, ['flagship', 'trade-escort', 'war-world', 'ram', 'ram'], ['buy:trade-escort', 'buy:war-world']],
  [5, many(5, 'command-ship'), ['buy:explorer', 'buy:explorer']],
])('with %i trade easy buys the greatest sum of squared costs', (trade, row, bought) => {
  const game = given({ hand: many(trade, 'scout'), table: { row, tradeDeck: many(5, 'command-ship') } });
  expect(only('buy', turnOf(game))).toEqual(bought);
});

test('easy attacks outposts, then bases, then the player', () => {
  const game = given({ hand: ['blob-alpha'] }, { inPlay: ['blob-wheel', 'war-world'] });
  expect(only('attack', turnOf(game))).toEqual(['attack:1:war-world', 'attack:1:blob-wheel', 'attack:1']);
});

test('easy scraps a ship for combat only when that wins', () => {
  const scraps = (authority) => only('scrap', turnOf(given({ hand: ['battle-blob'] }, { authority })));
  expect([scraps(13), scraps(12)]).toEqual([[], ['scrap:battle-blob']]);
});

test('easy attacks the strongest opponent, unless it can finish one off', () => {
  const attacks = (authority) =>
    only('attack', turnOf(given({ hand: ['ram'], table: { format: 'free-for-all', players: 3 } }, { authority })));
  expect([attacks(6), attacks(5)]).toEqual([['attack:2'], ['attack:1']]);
});

test('in Hydra easy leaves the pools of a teammate who is still playing', () => {
  const game = given({ table: { format: 'hydra', players: 4 } }, { hand: ['freighter', 'ram'] });
  expect(turnOf(game.do('1>play:freighter', '1>play:ram'))).toEqual(['end']);
});

test('random ends its turn only with its hand played and its combat spent', () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = given({ hand: ['viper', 'scout', 'scout'] });
    expect(only('play', turnOf(game, 'random', `${seed}`))).toHaveLength(3);
    expect(game.seat(1).authority).toBe(49);
  }
});
