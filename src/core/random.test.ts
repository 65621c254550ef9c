import { expect, test } from 'vitest';
import { Random } from './random.ts';

const draws = (random) => Array.from({ length: 4 }, () => random.below(1000));

test('a seed gives the numbers that stored records were played with', () => {
  expect(draws(Random.from('stardeck'))).toMatchInlineSnapshot(`
    [
      783,
      574,
      680,
      945,
    ]
  `);
});

test('a copy goes on as its original does', () => {
  const random = Random.from('a');
  random.below(2);
  expect(draws(random.copy())).toEqual(draws(random));
});

test('across seeds that look alike, every order of a shuffle is as likely as any other', () => {
  const counts = new Map();
  for (let game = 0; game < 24_000; game++) {
    const cards = ['a', 'b', 'c', 'd'];
    Random.from(`game ${game}`).shuffle(cards);
    counts.set(cards.join(), (counts.get(cards.join()) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  // With 23 degrees of freedom, a fair shuffle passes 49.7 once in a thousand times.
  expect(chiSquared).toBeLessThan(49.7);
});
