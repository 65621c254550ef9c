import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remove, sortByNumber } from './lists.ts';

const things = Array.from({ length: 300 }, (_, number) => ({ number }));

test('sorting by number agrees with sort, time after time', () => {
  const sortsAlike = (items) => {
    expect(sortByNumber([...items])).toEqual(items.toSorted((a, b) => a.number - b.number));
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(...things), { size: 'medium' }), sortsAlike), { seed: 1 });
});

test.each(['a', 'b', 'c'])('removing %s keeps the order of the rest', (item) => {
  const items = ['a', 'b', 'c'];
  remove(items, item);
  expect(items.join('')).toBe('abc'.replace(item, ''));
});
