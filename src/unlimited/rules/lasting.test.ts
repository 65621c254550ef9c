import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('5.4.1c: an effect for this phase ends with the phase, which can defeat its unit', () => {
  const game = given({ hand: ['tactical-advantage'], units: ['battlefield-marine'] }, { hand: ['open-fire'] });
  game.play('tactical-advantage').play('open-fire');
  expect(game.unit('battlefield-marine')).toMatchObject({ hp: 5, damage: 4 });
  expect(game.nextRound().unit('battlefield-marine')).toBeUndefined();
});

it('7.7.3d: a lasting effect binds only the cards in play when it is made', () => {
  const game = given({ hand: ['rallying-cry', 'millennium-falcon-piece-of-junk'], units: ['wampa'] });
  game.play('rallying-cry').pass().play('millennium-falcon-piece-of-junk').pass();
  expect(game.attack('millennium-falcon-piece-of-junk', 'base').side(1).damage).toBe(3);
  expect(game.pass().attack('wampa', 'base').side(1).damage).toBe(3 + 6);
});

it('7.3.1: a constant ability reaches cards that arrive later', () => {
  const game = given({ hand: ['battlefield-marine'], units: ['general-dodonna-massassi-group-commander'] });
  expect(game.play('battlefield-marine').unit('battlefield-marine')).toMatchObject({ power: 4, hp: 4 });
});

it('8.5.4: a card that enters play again is a new copy', () => {
  const game = given({ hand: ['disarm', 'waylay'] }, { units: [{ card: 'wampa', damage: 2 }] });
  game.play('disarm').pass().play('waylay').play('wampa');
  expect(game.unit('wampa')).toMatchObject({ power: 4, damage: 0 });
});

it('7.7.3a: an effect that lasts while its source is in play ends when that leaves', () => {
  const game = given({ hand: ['regional-governor'] }, { hand: ['wampa', 'vanquish'] });
  game.play('regional-governor', 'Wampa').play('vanquish').pass();
  expect(game.legal.play).toEqual(['wampa']);
});

it('7.7.4: a delayed effect happens at its time', () => {
  const game = given({ hand: ['sneak-attack', 'wampa'] }).play('sneak-attack', 'wampa');
  expect(game.unit('wampa').exhausted).toBe(false);
  expect(game.nextRound().side(0).discard).toEqual(['sneak-attack', 'wampa']);
});

it('8.14.1: a lost keyword cannot be gained again', () => {
  const game = given({ hand: ['specforce-soldier'], units: ['wampa'] }, { hand: ['protector'], units: ['at-st'] });
  game.play('specforce-soldier', 'at-st').play('protector', 'at-st');
  expect(game.legal.attack.wampa).toContain('base');
});

it("8.14.2: a unit that loses all abilities keeps its upgrades' modifiers", () => {
  const game = given(
    { hand: ['force-lightning'], units: ['wampa'] },
    { units: [{ card: 'at-st', upgrades: ['protector'] }] },
  );
  game.play('force-lightning', 'at-st').pass();
  expect([game.legal.attack.wampa, game.unit('at-st').power]).toEqual([['at-st', 'base'], 7]);
});

it.each([
  [0, 7],
  [1, 5],
])('7.3.3a: Raid that needs 6 power does not supply it: with %i power taken away, it deals %i', (damage, dealt) => {
  const card = 'vonregs-tie-interceptor-ace-of-the-first-order';
  const game = given(
    { hand: ['precision-fire'], units: [{ card, damage, upgrades: ['experience*3'] }] },
    { units: ['radiant-vii-ambassadors-arrival'] },
  );
  expect(game.play('precision-fire', 'base').side(1).damage).toBe(dealt);
});

it('7.3.3a: abilities that hold each other up fall when their outside support goes', () => {
  const oppo = 'oppo-rancisis-ancient-councilor';
  const game = given({ hand: ['clone'], units: [oppo, 'cell-block-guard'] }, { hand: ['vanquish'], units: ['wampa'] });
  game.play('clone', oppo).play('vanquish', 'cell-block-guard').pass();
  expect(game.legal.attack.wampa).toContain('base');
});
