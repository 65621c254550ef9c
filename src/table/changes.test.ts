import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeBetween, withChange } from './changes.ts';

const stored = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

test('a stored change turns any JSON value into any other', () => {
  // Few keys and values, so that the two often share something.
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, '', null, false),
      fc.array(tie('json'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0', 'length'), fc.option(tie('json'), { nil: undefined })),
    ),
  }));
  fc.assert(
    fc.property(json, json, (before, after) => {
      expect(withChange(stored(before), stored(changeBetween(before, after)))).toStrictEqual(stored(after));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('it names only what changed', () => {
  const before = { hand: ['a', 'b', 'c'], base: { damage: 0, hp: 30 }, attack: 1 };
  const after = { hand: ['a', 'c'], base: { damage: 2, hp: 30 } };
  expect(changeBetween(before, after)).toEqual({ hand: [1, 1], base: { damage: [2] }, attack: [] });
  expect(changeBetween(before, structuredClone(before))).toBeUndefined();
});

test('in a list of the same length, only the changed place is written', () => {
  expect(changeBetween(['a', 'b', 'c', 'd'], ['a', 'b', 'x', 'd'])).toEqual({ 2: ['x'] });
});
