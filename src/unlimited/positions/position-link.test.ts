import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unlimited } from '../unlimited.ts';
import { loadPosition } from './load-position.ts';
import { packPosition, unpackPosition } from './position-link.ts';
import { positionSeen } from './position-seen.ts';
import { readPosition } from './read-position.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8').trim();
const position = readPosition(JSON.parse(sample('position-1.json')));

test('a link holds the whole position, and one of version 1 still opens, even at the end of a sentence', async () => {
  expect(await unpackPosition(await packPosition(position))).toEqual(position);
  expect(await unpackPosition(`${sample('link-1.txt')}.`)).toEqual(position);
});

test('a link that is cut short or altered is refused', async () => {
  const code = sample('link-1.txt');
  for (const bad of [code.slice(0, -4), `${code.slice(0, 90)}AAAA${code.slice(94)}`, '%%'])
    await expect(unpackPosition(bad)).rejects.toThrow('damaged or cut short');
});

test('a view with every card shown gives back the position', () => {
  expect(positionSeen(unlimited.view(loadPosition(position), 'all'))).toEqual(position);
});
