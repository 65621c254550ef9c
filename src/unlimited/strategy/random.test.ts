import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { random } from './random.ts';

function sharesOf(kind, options) {
  const chance = Random.from('seed');
  const picks = Array.from({ length: 6000 }, () => random.choose({ question: { kind, options } }, chance));
  return options.map((_, index) => Math.round(picks.filter((pick) => pick === index).length / 1000));
}

test('every answer is equally likely, declining included', () => {
  expect(sharesOf('card', ['a', 'b', 'done'])).toEqual([2, 2, 2]);
});

test('it always resources a card', () => {
  expect(sharesOf('resource', ['a', 'b', 'done'])).toEqual([3, 3, 0]);
  expect(sharesOf('resource', ['a', 'b', 'c'])).toEqual([2, 2, 2]);
});
