import fc from 'fast-check';
import { expect, test } from 'vitest';
import { network, ONE } from './network.ts';

const weights = {
  bias: [ONE, 0, -2 * ONE],
  output: [ONE, 2 * ONE, -ONE],
  features: { a: [ONE / 2, ONE, 0], b: [0, -ONE, ONE], c: [-ONE, 0, 0], d: [0, 0, 0], e: [ONE / 4, 0, 0] },
};
const features = (...values) => Uint8ClampedArray.from({ length: 8 }, (_, i) => values[i] ?? 0);

test('it adds the plain sum and the hidden sums that are above zero', () => {
  expect(network(weights)(features(4, 1, 0, 0, 8))).toBe(5 + 2 * 3);
  expect(network(weights)(features(0, 200, 1))).toBe(-198);
});

test('a score does not depend on what was scored before', () => {
  const some = fc.array(fc.nat(255), { minLength: 5, maxLength: 5 });
  const used = network(weights);
  const isSame = (values) => used(features(...values)) === network(weights)(features(...values));
  fc.assert(fc.property(some, isSame), { seed: 1 });
});
