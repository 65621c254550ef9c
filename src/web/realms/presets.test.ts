import { expect, test } from 'vitest';
import { FORMATS, hasBox, readSetup } from '../../realms/setup.ts';
import { isPreset, presetsFor, withFormat, withPreset } from './presets.ts';

test('every preset of every format is playable, is recognised, and survives a change to any other format', () => {
  for (const format of Object.keys(FORMATS)) {
    const plain = readSetup({ format });
    for (const preset of presetsFor(plain)) {
      const setup = withPreset(plain, preset);
      expect([hasBox(setup.sets), presetsFor(setup).filter((each) => isPreset(setup, each))]).toEqual([true, [preset]]);
      for (const next of Object.keys(FORMATS)) expect(withFormat(setup, next).format).toBe(next);
    }
  }
});

test('a change of format keeps what it can', () => {
  const duel = readSetup({ commanders: ['le', 'walsh'], scenario: 'picking-sides', missions: true });
  expect(withFormat(duel, 'hunter')).toMatchObject({
    commanders: ['divine-admiral-le', 'biolord-walsh', 'random'],
    scenario: 'random',
    missions: true,
  });
  expect(withFormat(readSetup({}), 'challenge')).toEqual(readSetup({ challenge: 'nemesis-beast' }));
  expect(withFormat(readSetup({ challenge: 'pirates' }), 'duel')).toEqual(readSetup({}));
});
