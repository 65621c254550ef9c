import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tile, typeSizeFor } from './tiling.ts';

const SHAPE = { upright: 1.22, tallest: 160 };

test('tiles never overlap or get too small, and leave their box only downwards, when they say so', () => {
  const box = fc.record({ width: fc.integer({ min: 70, max: 900 }), height: fc.integer({ min: 40, max: 500 }) });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), box, (count, box) => {
      const { width, height, spots, overflows } = tile(count, box, SHAPE);
      const overlap = (a, b) => a !== b && Math.abs(a.left - b.left) < width && Math.abs(a.top - b.top) < height;
      expect(spots.some((a) => spots.some((b) => overlap(a, b)))).toBe(false);
      expect([spots.length, width >= 54, height >= 29]).toEqual([count, true, true]);
      expect(spots.every(({ left, top }) => left >= 0 && top >= 0 && left + width <= box.width)).toBe(true);
      if (!overflows) expect(spots.every(({ top }) => top + height <= box.height)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('a longer name is set smaller, down to a size that can be read', () => {
  const sizes = ['Wampa', 'Auzituck Liberator Gunship', 'W'.repeat(60)].map((name) => typeSizeFor(name, 84, 14));
  expect(sizes).toEqual([14, 10.5, 9]);
});
