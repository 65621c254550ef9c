import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('dealToDifferent: no unit is chosen twice', () => {
  const game = given({ hand: ['ill-cover-for-you'] }, { units: ['wampa', 'at-st'] }).play('ill-cover-for-you', 'wampa');
  expect([game.unit('wampa').damage, game.unit('at-st').damage]).toEqual([1, 1]);
});

it('deals: a unit deals damage, and takes none back', () => {
  const game = given({ hand: ['strike-true'], units: ['wampa'] }, { units: ['at-st'] }).play('strike-true');
  expect([game.unit('at-st').damage, game.unit('wampa').damage]).toEqual([4, 0]);
});

it('healAmong: healing is shared out, and may stop early', () => {
  const game = given({
    hand: ['midnight-repairs'],
    units: [
      { card: 'wampa', damage: 2 },
      { card: 'at-st', damage: 2 },
    ],
  });
  game.play('midnight-repairs', 'wampa', 'wampa', 'at-st', 'done');
  expect([game.unit('wampa').damage, game.unit('at-st').damage]).toEqual([0, 1]);
});

it('cantBeHealed: healing does nothing', () => {
  const game = given({ hand: ['make-an-opening'], base: { damage: 5 } }, { units: ['confederate-tri-fighter'] });
  expect(game.play('make-an-opening').side(0).damage).toBe(5);
});

it('forEachOf, inHandOf: each player by their own count', () => {
  const game = given({ hand: ['the-chaos-of-war', 'repair'] }, { hand: ['repair*3'] }).play('the-chaos-of-war');
  expect([game.side(0).damage, game.side(1).damage]).toEqual([1, 3]);
});

it('repeat: once for each', () => {
  const luke = 'luke-skywalker-faithful-friend';
  const start = (units) => given({ base: 'executioners-arena', units }, { units: ['at-st'] });
  expect(start([luke]).use('executioners-arena', 'at-st').unit('at-st').damage).toBe(2);
  expect(start([]).use('executioners-arena').offers).toEqual([]);
});

it('damageFrom: what was dealt is counted later', () => {
  const enoch = 'enoch-solemn-servant';
  const game = given({ hand: ['vanquish', 'consular-security-force'], units: [enoch] })
    .play('vanquish', 'yes', 5)
    .pass();
  expect(game.play('consular-security-force').side(0)).toMatchObject({ damage: 5, ready: 13 });
});
