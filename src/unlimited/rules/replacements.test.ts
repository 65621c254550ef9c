import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const CANNON = 'umbaran-mobile-cannon';

it('7.7.5e: the controller of the unit picks which of two preventions applies', () => {
  const shieldsAfter = (first) =>
    given({ hand: ['open-fire'] }, { units: [{ card: CANNON, upgrades: ['shield'] }] })
      .play('open-fire', first)
      .unit(CANNON).upgrades;
  expect([CANNON, 'shield'].map(shieldsAfter)).toEqual([['shield'], []]);
});

it('damage that a Shield prevents still uses up "the first time"', () => {
  const game = given({ hand: ['open-fire*2'] }, { units: [{ card: CANNON, upgrades: ['shield'] }] });
  expect(game.play('open-fire', 'shield').pass().play('open-fire').side(1).discard).toEqual([CANNON]);
});

it('7.7.5d: damage that was prevented triggers nothing', () => {
  const trooper = 'phase-iii-dark-trooper';
  const game = given({ units: ['battlefield-marine'] }, { units: [{ card: trooper, upgrades: ['shield'] }] });
  expect(game.attack('battlefield-marine', trooper).unit(trooper).upgrades).toEqual([]);
});

it('8.9.2: a part that was replaced still satisfies "if you do"', () => {
  const crosshair = 'crosshair-filled-with-doubt';
  const game = given({ units: [crosshair, { card: 'wampa', upgrades: ['shield'] }] });
  const { power } = game.unit(crosshair);
  expect(game.attack(crosshair, 'base', 'wampa').side(1).damage).toBe(power + 2);
});
