import { expect, test } from 'vitest';
import { chanceOf, network } from '../../src/bots/network.ts';
import { Random } from '../../src/core/random.ts';
import { Learner } from './learner.ts';
import { examplesOf } from './targets.ts';

test('it learns what no plain sum can say, and its whole-number weights say the same', () => {
  const random = Random.from('seed');
  const truth = ([a, b]) => (a === b ? 0.9 : 0.2);
  const cases = [0, 1, 2, 3].map((bits) => Uint8ClampedArray.of(3 * (bits & 1), 3 * (bits >> 1), 0, 0));
  const examples = Array.from({ length: 2560 }, (_, i) => ({ features: cases[i % 4], target: truth(cases[i % 4]) }));
  const learner = new Learner(['a', 'b'], 8, cases, random);
  for (let pass = 0; pass < 60; pass++) learner.learn(examples, 0.01, 10);
  const score = network(learner.weights);
  for (const features of cases) expect(chanceOf(score(features))).toBeCloseTo(truth(features), 1);
});

test('a target blends the result with later opinions, but not across a random choice', () => {
  const targetsOf = (explored) =>
    examplesOf(
      { features: new Uint8ClampedArray(24), explored, outcome: 1 },
      () => 0,
      0.5,
      new Uint8ClampedArray(4),
    ).map(({ target }) => target);
  expect(targetsOf([false, false, false])).toEqual([1, 0.75, 0.625, 0, 0.25, 0.375]);
  expect(targetsOf([false, false, true])).toEqual([1, 0.5, 0, 0.5]);
});
