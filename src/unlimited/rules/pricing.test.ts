import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const paidFor = (card, side = {}, other = {}) =>
  20 -
  given({ hand: [card], ...side }, other)
    .play(card)
    .side(0).ready;

it('8.1.1: each icon that leader and base do not supply costs 2 more', () => {
  expect(paidFor('battlefield-marine')).toBe(2);
  expect(paidFor('wampa')).toBe(4 + 2);
  expect(paidFor('death-star-stormtrooper')).toBe(1 + 4);
});

it('8.1.2: a supplied icon covers one icon of a card', () => {
  expect(paidFor('bendu-the-one-in-the-middle')).toBe(6 + 2);
  expect(paidFor('bendu-the-one-in-the-middle', { base: 'dagobah-swamp' })).toBe(6);
});

it('8.10.2: an aspect penalty can be ignored', () => {
  expect(paidFor('chopper-metal-menace', { leader: 'hera-syndulla-spectre-two' })).toBe(1);
});

it('6.2.3a: increases apply to the price', () => {
  expect(paidFor('resupply', {}, { units: ['del-meeko-providing-overwatch'] })).toBe(3 + 1);
});

it('6.2.3b: a price is never below 0', () => {
  const game = given({ hand: ['sneak-attack', 'underworld-thug'], base: 'chopper-base' });
  expect(game.play('sneak-attack', 'underworld-thug').side(0).ready).toBe(18);
});

it('1.8.5: a card played for free has no aspect penalty', () => {
  const game = given({ hand: ['galactic-ambition', 'wampa'], resources: 9 }).play('galactic-ambition', 'wampa');
  expect(game.side(0)).toMatchObject({ units: ['wampa'], ready: 0, damage: 4 });
});

it('6.2.4a: a card that cannot be paid for cannot be played', () => {
  expect(given({ hand: ['wampa', 'vanquish'], resources: 5 }).legal.play).toEqual(['vanquish']);
});

it('6.2.3c: an additional cost must be paid too', () => {
  const game = given({ hand: ['resupply'] }, { units: ['saw-gerrera-extremist'] });
  expect(game.play('resupply').side(0).damage).toBe(2);
});
