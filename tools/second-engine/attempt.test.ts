import { expect, it } from 'vitest';
import { writePosition } from '../../src/unlimited/positions/write-position.ts';
import { given } from '../../src/unlimited/testing/given.ts';
import { missesOf } from './attempt.ts';

const start = writePosition(given({ units: ['2-1b-surgical-droid', { card: 'wampa', damage: 3 }] }).position);
const attack = { player: 0, do: 'attack', at: '0.ground.0', on: '1.base' };
const misses = (trial, picks = []) =>
  missesOf({ id: 'test', start, steps: [{ ...attack, picks }], expect: {}, ...trial });

it('names each expectation that does not hold', () => {
  expect(misses({ expect: { '1.base.damage': 1, '0.ground.1.damage': 1, '0.ground.count': 2 } })).toEqual([]);
  expect(misses({ expect: { '1.base.damage': 2, active: 1 } })).toEqual(['1.base.damage is 1, not 2']);
});

it('declines only what a pick declines', () => {
  const unhealed = { expect: { '0.ground.1.damage': 3 } };
  expect([misses(unhealed).length, misses(unhealed, [{ player: 0, declined: true }]).length]).toEqual([1, 0]);
});

it('compares what is offered', () => {
  const offering = (place) => misses({ offer: { player: 0, exactly: [place] }, stop: 'question' });
  expect([offering('0.ground.1'), offering('0.ground.0')]).toEqual([[], ['no question makes the offer']]);
});

it('never passes a fact that it cannot read', () => {
  expect(() => misses({ expect: { '0.ground.0.colour': 'red' } })).toThrow('Nothing reads');
});
