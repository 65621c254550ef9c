import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('3.5.2: a unit enters its arena exhausted', () => {
  const game = given({ hand: ['alliance-x-wing'] }).play('alliance-x-wing');
  expect(game.unit('alliance-x-wing')).toMatchObject({ arena: 'space', exhausted: true });
});

it('1.5.4: a unit that is readied can attack in the round it arrived', () => {
  const game = given({ hand: ['battlefield-marine', 'keep-fighting'] });
  game.play('battlefield-marine').pass().play('keep-fighting').pass();
  expect(game.can('attack', 'battlefield-marine')).toBe(true);
});

it('3.3.5: an event may be played to no effect', () => {
  expect(
    given({ hand: ['vanquish'] })
      .play('vanquish')
      .side(0),
  ).toMatchObject({ discard: ['vanquish'], ready: 15 });
});

it('3.3.4: an event resolves from the discard pile, and 1.7.7: a card resourced by an ability is exhausted', () => {
  const game = given({ hand: ['resupply'], resources: 3 }).play('resupply');
  expect(game.side(0)).toMatchObject({ discard: [], resources: { length: 4 }, ready: 0 });
});

it('1.3.2: an ability does all that it can', () => {
  expect(
    given({ hand: ['make-an-opening'], base: { damage: 5 } })
      .play('make-an-opening')
      .side(0).damage,
  ).toBe(3);
});

it('8.4.2: a harmful effect must hit your own unit if there is no other', () => {
  expect(
    given({ hand: ['vanquish'], units: ['wampa'] })
      .play('vanquish')
      .side(0).units,
  ).toEqual([]);
});

it("1.3.3: a card that can't be played is not offered", () => {
  const game = given({ hand: ['regional-governor'] }, { hand: ['wampa', 'at-st'] });
  expect(game.play('regional-governor', 'Wampa').legal.play).toEqual(['at-st']);
});

it('1.17.4: playing a card from hand by an ability may be declined', () => {
  const game = given({ units: ['alliance-dispatcher'], hand: ['wampa'] }).use('alliance-dispatcher', 'done');
  expect(game.side(0).hand).toEqual(['wampa']);
});

it('6.2.0e: a play by an ability is part of the one action', () => {
  const game = given({ units: ['alliance-dispatcher'], hand: ['wampa'] }).use('alliance-dispatcher', 'wampa');
  expect([game.position.active, game.side(0).ready]).toEqual([1, 15]);
});
