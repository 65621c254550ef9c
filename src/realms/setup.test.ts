import { expect, test } from 'vitest';
import { InputError } from '../core/input-error.ts';
import { hasBox, readSetup, SET_IDS } from './setup.ts';

test.each([
  [{}, { format: 'duel', players: 2, sets: ['core'] }],
  [{ players: 5 }, { format: 'free-for-all', players: 5 }],
  [{ format: 'hydra' }, { players: 4 }],
  [{ format: ' Manhunt' }, { format: 'hunter', players: 3 }],
  [{ format: 'fight-to-the-death' }, { format: 'free-for-all' }],
  [{ sets: ['all'] }, { sets: SET_IDS }],
  [{ sets: ['united', 'core', 'core'] }, { sets: ['core', 'united-assault', 'united-command', 'united-heroes'] }],
])('%j is read as %j', (given, setup) => {
  expect(readSetup(given)).toMatchObject(setup);
});

test.each([
  [{ format: 'hydra', players: 5 }, 'Hydra is for 4 or 6 players, in two equal teams, not 5.'],
  [{ format: 'hunter', players: 2 }, 'Hunter is for 3 to 6 players, not 2.'],
  [{ format: 'raid' }, 'no format "raid"'],
  [{ format: 'constructor' }, 'no format'],
  [{ format: { toString: 1 } }, 'no format'],
  [{ players: { valueOf: 1, toString: 1 } }, 'Duel is for 2 players'],
  [{ sets: ['promo'] }, 'no set "promo"'],
  [{ sets: [] }, 'at least one set'],
  [{ sets: 'core' }, 'a list'],
  [{ first: 2 }, 'from 0 to 1'],
  [null, 'an object'],
])('%j is refused', (given, reason) => {
  expect(() => readSetup(given)).toThrow(reason);
  expect(() => readSetup(given)).toThrow(InputError);
});

test('a trade row needs a box', () => {
  expect([['crisis-events'], ['gambit', 'united-heroes'], ['frontiers', 'gambit']].map(hasBox)).toEqual([
    false,
    false,
    true,
  ]);
});
