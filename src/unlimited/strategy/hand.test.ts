import { expect, test } from 'vitest';
import { idOf } from '../rules/card.ts';
import { given } from '../testing/given.ts';
import { isKeepable } from './hand.ts';
import { ruleOfThumb } from './rule-of-thumb.ts';

function resourced(side) {
  const { state } = given(side, {});
  const options = [...state.sides[0].hand, 'done'];
  const choice = options[ruleOfThumb({ kind: 'resource', seat: 0, options }, state)];
  return choice === 'done' ? choice : idOf(choice);
}

test('a hand is kept only if it has early units, aspect penalties counted', () => {
  const keeps = (...hand) => isKeepable(given({ hand }, {}).state, 0);
  expect(keeps('battlefield-marine', 'alliance-x-wing', 'vanquish')).toBe(true);
  expect(keeps('death-star-stormtrooper', 'wampa', 'vanquish')).toBe(false);
});

test('early on it resources what it cannot play for a long time', () => {
  expect(resourced({ resources: 2, hand: ['battlefield-marine', 'at-st', 'alliance-x-wing'] })).toBe('at-st');
});

test('it stops resourcing once it can pay for everything', () => {
  expect(resourced({ resources: 7, hand: ['battlefield-marine', 'vanquish'] })).toBe('done');
});
