import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readToken } from './token.ts';

test('a stored token of version 1 is read, and anything else is no token', () => {
  const sample = readFileSync(new URL('samples/guest-1.json', import.meta.url), 'utf8');
  expect(readToken(sample)).toBe('c2FtcGxlLXRva2VuLXRoYXQtb3BlbnMtbm90aGluZy4');
  expect([null, 'null', '{', '{"token":1}'].map(readToken)).toEqual([undefined, undefined, undefined, undefined]);
});
