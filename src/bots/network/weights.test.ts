import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blend, readWeights, writeWeights } from './weights.ts';

const sample = new Uint8Array(readFileSync(new URL('samples/weights-1.bin', import.meta.url)));
const rows = (...values) => ({ width: 2, names: ['wampa', '#unit'], values: Float32Array.from(values) });
const weights = (...values) => ({ game: 'unlimited', games: 7, tables: { itemCards: rows(...values) } });

test('version 1 opens, and is what is written', () => {
  const { game, games, tables } = readWeights(sample);
  expect([game, games, tables.itemCards.names]).toEqual(['unlimited', 7, ['wampa', '#unit']]);
  expect([...tables.itemCards.values]).toEqual([0.5, -0.25, 0, 0].map((value) => expect.closeTo(value, 4)));
  expect(writeWeights(weights(0.5, -0.25, 0, 0))).toEqual(sample);
});

test.each([
  ['an empty file', new Uint8Array(), /not a file of weights/],
  ['a deck', new TextEncoder().encode('3 Wampa\n3 Vanquish\n'), /not a file of weights/],
  ['a file cut short', sample.slice(0, -1), /damaged or cut short/],
  ['a file cut in its header', sample.slice(0, 20), /damaged or cut short/],
  ['a later version', sample.with(4, 2), /newer version/],
])('%s is refused', (_, bytes, message) => {
  expect(() => readWeights(bytes)).toThrow(message);
});

test('weights are blended by their shares', () => {
  const { tables } = blend([weights(1, 2, 3, 4), weights(5, 6, 7, 8)], [0.75, 0.25]);
  expect([...tables.itemCards.values]).toEqual([2, 3, 4, 5]);
});
