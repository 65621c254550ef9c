import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProgress } from './progress.ts';

test('progress of version 1 is read', () => {
  const stored = readFileSync(new URL('samples/progress-1.json', import.meta.url), 'utf8');
  expect(readProgress(stored)).toEqual({ done: ['unlimited', 'sentinel', 'nested-triggers'], steps: { realms: 7 } });
});

test('what can be read of damaged progress is kept', () => {
  for (const stored of [null, '', '{"done":', 'null', '[1]', '{"done":"raid","steps":3}'])
    expect(readProgress(stored)).toEqual({ done: [], steps: {} });
  expect(readProgress('{"done":["raid",7],"steps":{"realms":"x","unlimited":2}}')).toEqual({
    done: ['raid'],
    steps: { unlimited: 2 },
  });
});
