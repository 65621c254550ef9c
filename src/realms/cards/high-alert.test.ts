import { expect, test } from 'vitest';
import { given, many } from '../../../test/realms/given.ts';

test('tech enters play as it is bought, and is used once a turn for its price', () => {
  const game = given({ hand: many(5, 'scout'), table: { row: ['laser'] } })
    .play('scout', 'scout')
    .do('buy:laser');
  expect([game.inPlay(0).at(-1), game.starting('primary')]).toEqual(['laser', []]);
  game.play('scout', 'scout').do('primary:laser');
  expect([game.me.trade, game.me.combat, game.starting('primary')]).toEqual([1, 1, []]);
  game.do('end', 'end').play('scout');
  expect(game.starting('primary')).toEqual(['primary:laser']);
});

test('tech is no base, and spends no effect that waits for the next card', () => {
  const game = given(
    { hand: ['freighter', 'ram'], inPlay: ['processing'], table: { row: ['shield', 'trade-bot'] } },
    { inPlay: ['warp'] },
  );
  game.play('freighter', 'ram').do('primary:processing', 'buy:shield', 'buy:trade-bot');
  expect([game.me.onTop, game.starting('attack')]).toEqual([['trade-bot'], ['attack:1']]);
});

test('a discount counts cards in play, down to nothing, and not the allies of heroes or Mech World', () => {
  const game = given({
    hand: many(3, 'blob-fighter'),
    inPlay: ['bioform-freeman', 'mech-world'],
    table: { row: ['warrior-pod'] },
  });
  game.do('scrap:bioform-freeman').play('blob-fighter');
  expect([game.me.prices[0], game.starting('buy')]).toEqual([1, []]);
  game.play('blob-fighter', 'blob-fighter').do('buy:warrior-pod');
  expect([game.me.trade, game.me.discard]).toEqual([0, ['warrior-pod']]);
});

test('a free card is judged by its printed cost', () => {
  const game = given({
    hand: ['blob-fighter'],
    gambits: ['smuggling-run'],
    table: { row: ['spike-colony', 'cutter'] },
  });
  expect(game.play('blob-fighter').do('gambit:smuggling-run').keys()).toEqual(['row:cutter', 'explorers:explorer']);
});

test('Stealth gives an ally and a discount', () => {
  const game = given({ hand: ['corsair'], inPlay: ['stealth'], table: { row: ['lunar-landing'] } }).play('corsair');
  game.do('primary:stealth', 'trade-federation');
  expect([game.starting('ally'), game.me.prices[0]]).toEqual([['ally:corsair'], 7]);
});

test('Stellar Link discards one of two cards that only its owner sees, reshuffling under a short deck', () => {
  const game = given({ hand: ['explorer'], deck: ['ram'], discard: ['viper'], inPlay: ['stellar-link'] });
  expect(game.play('explorer').do('primary:stellar-link').keys()).toEqual(['deck:viper', 'deck:ram']);
  game.do('deck:viper');
  expect([game.me.onTop, game.me.discard, game.match.view(1).players[0].onTop]).toEqual([['ram'], ['viper'], []]);
  expect(game.log(1).join()).not.toContain('Ram');
});

test('Tractor Beam obeys outposts', () => {
  const game = given({ hand: ['explorer'], inPlay: ['tractor-beam'] }, { inPlay: ['blob-wheel', 'trading-post'] });
  expect(game.play('explorer').do('primary:tractor-beam').seat(1).hand).toEqual(['trading-post']);
});

test('a hero gives an ally of each of its pair when bought, and again when scrapped', () => {
  const game = given({ hand: ['cutter', 'imperial-fighter'], table: { row: ['doctor-clark'] } });
  game.play('cutter', 'imperial-fighter').do('buy:doctor-clark');
  expect(game.starting('ally')).toEqual(['ally:cutter', 'ally:imperial-fighter']);
  const later = given({ hand: ['cutter'], inPlay: ['high-admiral-shaner'] }).play('cutter');
  later.do('scrap:high-admiral-shaner', 'mode:2');
  expect([later.starting('ally'), later.me.authority]).toEqual([['ally:cutter'], 60]);
});

test('Lunar Landing counts itself', () => {
  const game = given({ hand: ['federation-shuttle'], inPlay: ['lunar-landing'] }).play('federation-shuttle');
  expect(game.do('primary:lunar-landing').me).toMatchObject({ authority: 52, handSize: 2 });
});

test('War Mech puts back two bases at most, the last on top', () => {
  const game = given({ hand: ['war-mech'], discard: ['ram', 'arsenal', 'arcadia', 'blob-wheel'] }).play('war-mech');
  expect(game.keys()).toEqual(['discard:arsenal', 'discard:arcadia', 'discard:blob-wheel', 'done']);
  game.do('discard:arsenal', 'discard:arcadia');
  expect([game.me.onTop, game.match.prompt(0).kind]).toEqual([['arcadia', 'arsenal'], 'turn']);
});

test('Needle Lancer repeats an ally ability that was used, and never its own', () => {
  const game = given({ hand: ['needle-lancer', 'needle-lancer', 'corvette'] }).play(
    'needle-lancer',
    'needle-lancer',
    'corvette',
  );
  expect(game.starting('ally')).toEqual(['ally:corvette']);
  game.do('ally:corvette', 'ally:needle-lancer', 'ally:needle-lancer');
  expect(game.me.combat).toBe(11 + 3 * 2);
});

test('Needle Lancer is itself scrapped if it repeats "scrap this card"', () => {
  const game = given({ hand: ['needle-lancer', 'demolisher'] }).play('needle-lancer', 'demolisher');
  game.do('ally:demolisher', 'ally:needle-lancer');
  expect([game.view.scrapHeap, game.me.handSize]).toEqual([['demolisher', 'needle-lancer'], 5]);
});
