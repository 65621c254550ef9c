import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('1.11.6: a unit is defeated when it loses the upgrade that kept it alive', () => {
  const game = given({ hand: ['confiscate'] }, { units: [{ card: 'wampa', damage: 6, upgrades: ['resilient'] }] });
  expect(game.play('confiscate').side(1).discard).toEqual(['resilient', 'wampa']);
});

it('8.15.3: one defeat can cause the next', () => {
  const units = ['general-dodonna-massassi-group-commander', { card: 'battlefield-marine', damage: 3 }];
  const game = given({ hand: ['vanquish'] }, { units });
  expect(game.play('vanquish', 'general-dodonna-massassi-group-commander').side(1).units).toEqual([]);
});

it('8.29.3: of two copies of a unique card, their controller defeats one, and its When Defeated resolves', () => {
  const game = given({ hand: ['yoda-old-master'], units: [{ card: 'yoda-old-master', damage: 1 }] });
  game.play('yoda-old-master', 'yoda-old-master#1', 'yes', 'no');
  expect(game.side(0)).toMatchObject({ units: ['yoda-old-master'], discard: ['yoda-old-master'], hand: { length: 1 } });
  expect(game.unit('yoda-old-master').damage).toBe(0);
});

it('8.29.4: each player may have their own copy of a unique card', () => {
  const game = given({ hand: ['yoda-old-master'] }, { units: ['yoda-old-master'] }).play('yoda-old-master');
  expect([game.side(0).units, game.side(1).units]).toEqual([['yoda-old-master'], ['yoda-old-master']]);
});

it('5.6.3: damage to both bases is simultaneous', () => {
  const game = given(
    { leader: 'sabine-wren-galvanized-revolutionary', base: { damage: 29 } },
    { base: { damage: 29 } },
  );
  expect(game.use('sabine-wren-galvanized-revolutionary').position.winner).toBe('draw');
});

it('a unit protected from having no HP is defeated the moment the protection ends', () => {
  const chirrut = 'chirrut-imwe-one-with-the-force';
  const game = given({ units: ['at-st'] }, { leader: chirrut, units: [chirrut] }).attack('at-st', chirrut);
  expect([game.unit(chirrut).damage, game.side(1).damage]).toEqual([6, 0]);
  expect(game.nextRound().unit(chirrut)).toBeUndefined();
});
