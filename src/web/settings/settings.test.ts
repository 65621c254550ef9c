import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

test('settings of version 1 still open', () => {
  const stored = readFileSync(new URL('samples/settings-1.json', import.meta.url), 'utf8');
  expect(readSettings(stored)).toMatchObject({ printedCards: true, pace: 'fast' });
});

test.each([null, '{', 'null', '[]', '{"pace":"toString","printedCards":"yes"}'])('%s gives the defaults', (stored) => {
  expect(readSettings(stored)).toMatchObject({ printedCards: false, pace: 'normal', bot: 'normal' });
});
