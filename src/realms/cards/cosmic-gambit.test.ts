import { expect, test } from 'vitest';
import { dealt, given, many } from '../../../test/realms/given.ts';

test('a gambit gives one thing when revealed, and its scrap ability can wait', () => {
  const game = given({ gambits: ['two-pronged-attack'] }).do('gambit:two-pronged-attack');
  expect(game.me.combat).toBe(2);
  expect(game.do('end', 'end', 'scrap:two-pronged-attack').me).toMatchObject({ combat: 3, handSize: 6, inPlay: [] });
});

test('Black Market adds a slot for all, in which its owner pays 1 less once a turn', () => {
  const game = given({ hand: ['freighter'], gambits: ['black-market'] }, { hand: ['explorer'] });
  game.play('freighter').do('gambit:black-market', 'buy:cutter');
  expect([game.view.row.length, game.view.extraSlot, game.me.trade]).toEqual([6, 5, 3]);
  expect(game.do('buy:cutter').me.trade).toBe(1);
  expect(game.do('end').play('explorer').do('buy:cutter').seat(1).trade).toBe(0);
  expect(game.me.prices[5]).toBe(1);
});

test('Hidden Base brings an outpost that has a faction for a turn, and is gone once destroyed', () => {
  const game = given({ hand: ['cutter'], gambits: ['hidden-base'] }, { hand: ['ram'] }).play('cutter');
  expect(game.do('gambit:hidden-base', 'trade-federation').starting('ally')).toEqual(['ally:cutter']);
  expect(game.do('end').me.inPlay[1]).toMatchObject({ card: 'secret-outpost', factions: [] });
  game.play('ram').do('attack:0:secret-outpost');
  expect([game.inPlay(0), game.me.discard, game.view.scrapHeap]).toEqual([['hidden-base'], ['cutter'], []]);
});

test('Triumphant Return buys what the player can afford and play from the scrap heap', () => {
  const scrapHeap = ['scout', 'cutter', 'ram', 'comet', 'bold-raid'];
  const game = given({ hand: ['explorer'], gambits: ['triumphant-return'], table: { scrapHeap } }).play('explorer');
  expect(game.do('gambit:triumphant-return').keys()).toEqual(['scrap-heap:scout', 'scrap-heap:cutter', 'done']);
  expect(game.do('scrap-heap:cutter').me).toMatchObject({ hand: ['cutter'], trade: 0 });
});

test('Veteran Pilots arms Vipers alone', () => {
  const hand = ['viper', 'scout', 'viper-bot'];
  expect(given({ hand, inPlay: ['veteran-pilots'] }).play(...hand).me.combat).toBe(3 + 2);
});

test('Exploration scraps, and puts an Explorer on the deck', () => {
  const game = given({ discard: ['viper'], gambits: ['exploration'] }).do('gambit:exploration');
  expect(game.me).toMatchObject({ discard: [], onTop: ['explorer'] });
});

test('both sets of gambits are dealt as one, two a player, and tokens are in no deck', () => {
  const { players, tradeDeck, row } = dealt({ sets: ['core', 'gambit', 'cosmic-gambit', 'promos'] }).view;
  expect(players.map(({ gambitCount, inPlay }) => gambitCount + inPlay.length)).toEqual(many(2, 2));
  expect([...tradeDeck, ...row].filter((id) => /^(pod|secret-outpost|young-queen)$/.test(id))).toEqual([]);
});
