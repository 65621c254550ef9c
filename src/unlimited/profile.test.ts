import { expect, test } from 'vitest';
import { definitionOf, playableDefinitions } from './cards/pool.ts';
import { profileOf } from './profile.ts';

const profile = (id, face = 'front') => profileOf(definitionOf(id)[face]);

test('a bound tells Fell the Dragon from Vanquish', () => {
  const to = { kind: 'unit', side: 'any', count: 1, filters: ['not:isLeader'], bounds: [] };
  const clause = { does: 'defeat', when: ['event'], to, amounts: [], details: [], costs: [], conditions: [] };
  expect(profile('vanquish')).toEqual([{ ...clause, optional: false }]);
  expect(profile('fell-the-dragon')[0].to).toEqual({ ...to, bounds: [{ of: 'power', least: 5 }] });
});

test.each([
  [
    'emperor-palpatine-galactic-ruler',
    [
      { does: 'deal', when: ['action'], costs: [{ does: 'pay', amount: 1 }, { does: 'Exhaust' }, { does: 'defeat' }] },
      { does: 'draw', amounts: [1] },
      { does: 'deploy', limit: { times: 1, period: 'game' } },
    ],
  ],
  [
    'luke-skywalker-jedi-knight',
    [
      { does: 'Restore', amounts: [3] },
      { amounts: [-6, -6], lasts: 'phase', conditions: expect.arrayContaining(['happened:isDefeated']) },
      { amounts: [-3, -3], to: { side: 'enemy' }, conditions: expect.arrayContaining(['not:happened']) },
    ],
  ],
  ['power-of-the-dark-side', [{ does: 'defeat', to: { side: 'enemy', filters: ['pickedBy:enemy'] } }]],
  ['tie-advanced', [{ does: 'give', amounts: [2], details: ['Experience'], to: { filters: ['another', 'Imperial'] } }]],
  ['satine-kryze-committed-to-peace', [{ does: 'discard', when: ['action'], grantedTo: { count: 'each' } }]],
  [
    'sneak-attack',
    [
      { does: 'play' },
      { does: 'costsLess', amounts: [3] },
      { does: 'entersReady' },
      { does: 'defeat', when: ['regroupStarts'], after: ['event'] },
    ],
  ],
])('the clauses of %s', (id, clauses) => {
  expect(profile(id)).toMatchObject(clauses);
});

test('each mode has a clause', () => {
  expect(profile('vigilance').map(({ does, modal }) => modal && does)).toEqual(['discard', 'heal', 'defeat', 'give']);
});

test('no ability of any card is without a clause', () => {
  const short = playableDefinitions.filter(({ front, back, pilot }) =>
    [front, back, pilot].some((face) => profileOf(face).length < face.printed.abilities.length),
  );
  expect(short.map(({ facts }) => facts.id)).toEqual([]);
});
