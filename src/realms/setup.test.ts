import { expect, test } from 'vitest';
import { InputError } from '../core/input-error.ts';
import { BOXES, hasBox, readSetup, readStoredSetup, SET_IDS } from './setup.ts';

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

test.each([
  [{ sets: ['high-alert'] }, { sets: SET_IDS.filter((set) => set.startsWith('high-alert')) }],
  [{ sets: ['Promo Pack 1', 'promos'] }, { sets: SET_IDS.filter((set) => set.startsWith('promo')) }],
  [
    { commanders: true, missions: true, scenario: true },
    { commanders: ['random', 'random'], scenario: 'random' },
  ],
  [{ commanders: ['Lost Fleet', ' Le'] }, { commanders: ['high-admiral-jochum', 'divine-admiral-le'] }],
  [{ scenario: 'Buyer’s Market' }, { scenario: 'buyers-market' }],
  [
    { challenge: 'Pirates' },
    { format: 'challenge', players: 1, challenge: 'pirates-of-the-dark-star', difficulty: 'intermediate' },
  ],
])('reads the extras of %j', (json, setup) => {
  expect(readSetup(json)).toMatchObject(setup);
  expect(readSetup(readSetup(json))).toEqual(readSetup(json));
});

test.each([
  [{ commanders: ['le'] }, 'each of the 2 seats'],
  [{ commanders: ['admiral', 'le'] }, 'no commander "admiral"'],
  [{ scenario: 'picking-sides', players: 3 }, 'duels only'],
  [{ missions: 'yes' }, 'on or off'],
  [{ challenge: 'automatons' }, 'no challenge "automatons"'],
  [{ challenge: 'pirates', players: 5 }, '1 to 4 players'],
  [{ challenge: 'pirates', format: 'hydra' }, 'format of its own'],
  [{ challenge: 'pirates', missions: true }, 'no missions'],
  [{ difficulty: 'expert' }, 'Only a challenge'],
])('refuses %j', (json, why) => {
  expect(() => readSetup(json)).toThrow(why);
});

test('"all" brings no extras, and in a stored game means the eleven sets that there were', () => {
  expect(Object.keys(readSetup({ sets: ['all'] }))).toEqual(['format', 'players', 'sets']);
  expect(readStoredSetup({ sets: ['all'] }).sets).toEqual(
    readSetup({ sets: [...BOXES, 'crisis', 'gambit', 'united'] }).sets,
  );
});
