import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readToken } from './token.ts';

test('a stored token of version 1 is read, and anything else is no token', () => {
  const sample = (name) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8');
  const token = 'c2FtcGxlLXRva2VuLXRoYXQtb3BlbnMtbm90aGluZy4';
  expect([readToken(sample('guest-1')), readToken(sample('guest-1-former'), 'former')]).toEqual([token, token]);
  for (const stored of [null, 'null', '{', '{"token":1}']) expect(readToken(stored)).toBeUndefined();
});
