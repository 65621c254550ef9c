import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainText } from '../../../core/text.ts';
import { packJson, unpackJson } from '../../../unlimited/positions/position-link.ts';
import { packDispute, unpackDispute } from './dispute.ts';

const SAMPLE = readFileSync(new URL('samples/played-out-1.txt', import.meta.url), 'utf8').trim();
const logOf = (table) => table.logFrom(0, 'all').lines.map(({ text }) => plainText(text));

test('a link of version 1 opens with its log, and is shared again the same', async () => {
  const table = await unpackDispute(SAMPLE);
  expect(logOf(table)).toContainEqual(expect.stringMatching(/Wampa attacks/));
  expect(table.view(0).sides[1].base.damage).toBe(4);
  expect(logOf(await unpackDispute(await packDispute(table.record())))).toEqual(logOf(table));
});

test.each([
  [{ version: 2 }, 'needs a newer Stardeck'],
  [{ answers: [[0, 'attack:at-st']] }, 'do not allow pick 1'],
  [{ answers: [[7, 'pass']] }, 'do not allow pick 1'],
  [{ answers: Array(2001).fill([0, 'pass']) }, 'up to 2000 picks'],
])('a link with other contents is refused with the reason (%#)', async (change, reason) => {
  const code = await packJson({ ...(await unpackJson(SAMPLE)), ...change });
  await expect(unpackDispute(code)).rejects.toThrow(reason);
});
