import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const LUKE = 'luke-skywalker-faithful-friend';

it('3.4.4: a leader deploys ready, even if it was exhausted, and 2.6.1: nothing is paid', () => {
  const game = given({ leader: { card: LUKE, exhausted: true }, resources: 6 }).deploy();
  expect(game.unit(LUKE)).toMatchObject({ exhausted: false, power: 4, hp: 7 });
  expect(game.side(0)).toMatchObject({ ready: 6, leader: { deployed: true, epicUsed: true } });
});

it('2.6.1: deploying is not offered with too few resources', () => {
  expect(given({ resources: 5 }).can('deploy')).toBe(false);
});

it('3.4.5: a defeated leader returns exhausted, and 7.2.4: its Epic Action stays spent', () => {
  const game = given({ hand: ['superlaser-blast'] }, { units: [LUKE] }).play('superlaser-blast');
  expect(game.side(1)).toMatchObject({ discard: [], leader: { deployed: false, exhausted: true, epicUsed: true } });
  expect(game.can('deploy')).toBe(false);
});

it('3.4.3: only the side that is up has abilities', () => {
  expect([given({}).can('ability', LUKE), given({ units: [LUKE] }).can('ability', LUKE)]).toEqual([true, false]);
});

it('3.4.2: a deployed leader still supplies its aspects', () => {
  expect(
    given({ hand: ['yoda-old-master'], units: [LUKE] })
      .play('yoda-old-master')
      .side(0).ready,
  ).toBe(17);
});

it('3.4.4a: a pilot leader deploys as an upgrade, and 3.4.7: its host is then a leader unit', () => {
  const leader = 'luke-skywalker-hero-of-yavin';
  const game = given({ leader, units: ['at-st'] }, { hand: ['vanquish'] })
    .deploy('pilot')
    .play('vanquish');
  expect(game.unit('at-st')).toMatchObject({ upgrades: [leader], power: 10 });
});

it('3.4.1: a leader with two leader sides stays exhausted when it flips', () => {
  const leader = 'chancellor-palpatine-playing-both-sides';
  const game = given({ leader, units: ['battlefield-marine'], hand: ['vanquish'] })
    .play('vanquish')
    .pass()
    .use(leader);
  expect(game.side(0).leader).toMatchObject({ flipped: true, exhausted: true, deployed: false });
});
