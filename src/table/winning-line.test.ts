import { expect, test } from 'vitest';
import { Match } from '../core/match.ts';
import { given } from '../unlimited/testing/given.ts';
import { unlimitedGame } from './games/unlimited.ts';
import { winningLine } from './winning-line.ts';

const leader = { card: 'luke-skywalker-faithful-friend', epicUsed: true, exhausted: true };
const hpLeft = (hp) => ({ damage: 30 - hp });

function solved(own, other, { alone = true, work = 2e7 } = {}) {
  const { state } = given({ leader, resources: 0, ...own }, { leader, resources: 0, ...other });
  const start = unlimitedGame.rules.copy(state);
  if (alone) Object.assign(start, { initiative: 1, initiativeTaken: true });
  const solution = winningLine(unlimitedGame, start, 0, work);
  const match = new Match(unlimitedGame.rules, start, String);
  for (const { seat, key } of solution.line) match.answer(seat, key);
  return { ...solution, winners: match.result?.winners, keys: solution.line.map(({ key }) => key).join(' ') };
}

test('it clears the Sentinel, and then makes the last attack large enough', () => {
  const own = { units: ['wampa', 'battlefield-marine'], hand: ['surprise-strike'], resources: 4 };
  const { outcome, winners, keys } = solved(own, { base: hpLeft(7), units: ['echo-base-defender'] });
  expect([outcome, winners]).toEqual(['win', [0]]);
  expect(keys).toMatch(/echo-base-defender.*echo-base$/);
});

test('one HP more, and it says that there is none', () => {
  const own = { units: ['wampa', 'battlefield-marine'], hand: ['surprise-strike'], resources: 4 };
  expect(solved(own, { base: hpLeft(9), units: ['echo-base-defender'] })).toMatchObject({ outcome: 'none', line: [] });
});

test('a win that the other player can stop is none', () => {
  const own = { units: ['wampa', 'battlefield-marine'] };
  const other = { base: hpLeft(7), resources: 5 };
  expect(solved(own, other, { alone: false })).toMatchObject({ outcome: 'win', winners: [0] });
  expect(solved(own, { ...other, hand: ['vanquish'] }, { alone: false }).outcome).toBe('none');
});

test("it does not choose the other player's answer for them", () => {
  const own = { units: ['wampa'], hand: ['power-of-the-dark-side'], resources: 5 };
  const guards = [{ card: 'cloud-city-wing-guard' }];
  expect(solved(own, { base: hpLeft(4), units: guards }).outcome).toBe('win');
  expect(solved(own, { base: hpLeft(4), units: [...guards, 'battlefield-marine'] }).outcome).toBe('none');
});

test('the orderings of a division are not tried', () => {
  const own = { units: [{ card: 'at-st', exhausted: true }], hand: ['overwhelming-barrage'], resources: 9 };
  const units = ['wampa', 'battlefield-marine', 'consular-security-force', 'alliance-x-wing'];
  const { outcome, tries } = solved(own, { base: hpLeft(1), units });
  // Eight points among four units can be given in 65,536 orders, but make only 165 divisions.
  expect(outcome).toBe('none');
  expect(tries).toBeLessThan(15_000);
});

test('it says when its budget ran out', () => {
  const own = { units: ['wampa', 'battlefield-marine', 'at-st', 'alliance-x-wing'] };
  expect(solved(own, { base: hpLeft(16), units: ['pyke-sentinel'] }, { work: 2000 }).outcome).toBe('budget');
});
