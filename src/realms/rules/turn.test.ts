import { expect, test } from 'vitest';
import { given, many } from '../../../test/realms/given.ts';

test('ending a turn loses the pools, discards ships and hand, keeps bases and draws five', () => {
  const game = given({ hand: ['scout', 'viper', 'blob-wheel', 'cutter'] });
  game.do('play:scout', 'play:viper', 'play:blob-wheel', 'end');
  expect(game.me).toMatchObject({ trade: 0, combat: 0, handSize: 5, discard: ['scout', 'viper', 'cutter'] });
  expect(game.inPlay(0)).toEqual(['blob-wheel']);
  expect(game.match.deciding).toEqual([1]);
});

test('a deck is reshuffled only to draw, with the cards just bought and without those in play', () => {
  const game = given({ hand: ['trade-pod', 'corvette'], deck: [], table: { row: ['ram'] } });
  game.do('play:trade-pod', 'buy:ram');
  expect(game.me).toMatchObject({ deckSize: 0, discard: ['ram'] });
  expect(game.do('play:corvette').me).toMatchObject({ hand: ['ram'], discard: [] });
});

test('with both piles empty a draw is skipped', () => {
  expect(given({ hand: ['corvette'], deck: [] }).do('play:corvette').me).toMatchObject({ hand: [], authority: 50 });
});

test('a slot is refilled at once, and stays empty when the trade deck has run out', () => {
  const game = given({ hand: ['freighter'], table: { row: ['cutter'], tradeDeck: ['corvette'] } });
  game.do('play:freighter', 'buy:cutter', 'buy:corvette');
  expect(game.view.row[0]).toBeNull();
  expect(game.me).toMatchObject({ trade: 0, discard: ['cutter', 'corvette'] });
});

test('Explorers run out, and return to their pile however they are scrapped', () => {
  const game = given({ hand: ['explorer', 'trade-bot'], discard: ['explorer'], table: { explorers: 0 } });
  expect(game.do('play:explorer').starting('buy')).toEqual([]);
  game.do('scrap:explorer', 'play:trade-bot', 'discard:explorer');
  expect(game.view).toMatchObject({ explorers: 2, scrapHeap: [] });
  expect(game.me.combat).toBe(2);
});

test('ally abilities unlock on both cards, wait to be used, and work once', () => {
  const game = given({ hand: ['ram', 'trade-pod'] });
  expect(game.do('play:ram').starting('ally')).toEqual([]);
  expect(game.do('play:trade-pod').starting('ally')).toEqual(['ally:ram', 'ally:trade-pod']);
  expect(game.me.combat).toBe(5);
  expect(game.do('ally:ram').starting('ally')).toEqual(['ally:trade-pod']);
  expect(game.me.combat).toBe(7);
});

test('an unlocked ability outlasts the partner, but a card played afterwards is not unlocked', () => {
  expect(
    given({ hand: ['ram', 'trade-pod'] })
      .do('play:ram', 'play:trade-pod', 'scrap:ram')
      .keys(),
  ).toContain('ally:trade-pod');
  expect(
    given({ hand: ['ram', 'trade-pod'] })
      .do('play:ram', 'scrap:ram', 'play:trade-pod')
      .starting('ally'),
  ).toEqual([]);
});

test('bases unlock each other as the turn begins, and work again each turn', () => {
  const game = given({ inPlay: ['war-world', 'space-station'] });
  expect(game.do('primary:war-world', 'ally:war-world').me.combat).toBe(7);
  expect(game.keys()).not.toContain('primary:war-world');
  expect(game.do('end', 'end').keys()).toEqual(expect.arrayContaining(['primary:war-world', 'ally:war-world']));
});

test('a double ally needs two other cards, and comes on top of the ally', () => {
  const game = given({ hand: ['ram', 'ram'], inPlay: ['swarm-cluster'] });
  expect(game.do('play:ram').starting('double')).toEqual([]);
  expect(game.do('play:ram', 'ally:swarm-cluster', 'double-ally:swarm-cluster').me.combat).toBe(16);
});

test('a card of two factions has an ability for each, or one that either unlocks', () => {
  const game = given({ hand: ['alliance-frigate', 'cutter'], inPlay: ['union-cluster'] });
  expect(game.do('play:alliance-frigate').starting('ally')).toEqual([
    'ally:union-cluster',
    'ally:alliance-frigate:star-empire',
  ]);
  expect(game.do('play:cutter', 'ally:alliance-frigate:trade-federation').me.authority).toBe(59);
});

test('an outpost guards its owner and their bases, from abilities too', () => {
  const game = given({ hand: ['battle-blob', 'missile-mech'] }, { inPlay: ['blob-wheel', 'trading-post'] });
  expect(game.do('play:battle-blob').starting('attack')).toEqual(['attack:1:trading-post']);
  expect(game.do('play:missile-mech').keys()).toEqual(['base:1:trading-post', 'done']);
  expect(game.do('done', 'attack:1:trading-post').starting('attack')).toEqual(['attack:1:blob-wheel', 'attack:1']);
  expect(game.do('attack:1').seat(1)).toMatchObject({ authority: 40, discard: ['trading-post'] });
});

test('a base cannot be attacked with less than its defense', () => {
  expect(
    given({ hand: ['blob-fighter'] }, { inPlay: ['war-world'] })
      .do('play:blob-fighter')
      .starting('attack'),
  ).toEqual([]);
});

test('discards add up, and are settled by the victim before anything else', () => {
  const game = given({ hand: many(2, 'imperial-fighter') }, { hand: ['scout', 'viper', 'ram'] });
  game.do('play:imperial-fighter', 'play:imperial-fighter');
  expect(game.seat(1)).toMatchObject({ handSize: 3, owes: 2 });
  expect(game.do('end').keys()).toEqual(['hand:scout', 'hand:viper', 'hand:ram']);
  expect(game.do('hand:viper', 'hand:scout').keys()).toEqual(['play:ram', 'end']);
});

test('an empty hand owes nothing, even from the cards that it then draws', () => {
  const game = given({ owes: 2, inPlay: ['lookout-post'] });
  expect(game.do('primary:lookout-post').keys()).toEqual(['play:scout', 'end']);
});

test('a player loses at 0 authority', () => {
  const game = given({ hand: ['ram'] }, { authority: 5 }).do('play:ram', 'attack:1');
  expect(game.match.result).toEqual({ winners: [0], reason: 'played' });
});

test('the game is drawn after 200 turns each', () => {
  const game = given({ table: { round: 200 } });
  expect(game.do('end').match.result).toBeUndefined();
  expect(game.do('end').match.result).toEqual({ winners: [], reason: 'limit' });
});

test('a step commits when a hidden card is seen, and not before', () => {
  const game = given({ hand: ['trade-pod', 'corvette', 'scout'], table: { row: ['cutter'] } });
  game.do('play:trade-pod', 'play:scout', 'buy:explorer', 'buy:cutter', 'play:corvette');
  expect(game.match.steps.map((step) => step.committedAt !== undefined)).toEqual([false, false, false, true, true]);
});
