import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../core/input-error.ts';
import { playOut } from '../../core/playout.ts';
import { realms } from '../realms.ts';
import { easy } from '../strategy/easy.ts';

const sample = JSON.parse(readFileSync(new URL('../samples/checkpoint-1.json', import.meta.url), 'utf8'));

test('a checkpoint of version 1 opens, is written back unchanged, and can be played out', () => {
  const state = realms.restore(sample);
  expect(realms.checkpoint(state)).toEqual(sample);
  expect(playOut(realms, state, [easy, easy, easy, easy], 'sample').reason).toBe('played');
});

test.each(['missions', 'challenge'])('a checkpoint of version 2, with %s, does so too', (name) => {
  const saved = JSON.parse(readFileSync(new URL(`../samples/checkpoint-2-${name}.json`, import.meta.url), 'utf8'));
  const state = realms.restore(saved);
  expect(realms.checkpoint(state)).toEqual(saved);
  expect(playOut(realms, state, [easy, easy], 'sample').reason).toBe('played');
});

test.each([
  [{ scenario: 'ram' }, '"ram" is not a scenario'],
  [{ row: [null] }, 'it needs 5 slots'],
  [{ setup: { challenge: 'pirates', players: 4 }, first: 0, active: 0 }, 'has a boss'],
  [{ version: 3 }, 'version'],
  [{ scrapHeap: ['wild-gambit'] }, 'no card "wild-gambit"'],
  [{ players: [] }, 'number of players'],
  [{ active: 7 }, 'nobody'],
])('a checkpoint with %j is refused', (damage, reason) => {
  expect(() => realms.restore({ ...sample, ...damage })).toThrow(reason);
  expect(() => realms.restore({ ...sample, ...damage })).toThrow(InputError);
});
