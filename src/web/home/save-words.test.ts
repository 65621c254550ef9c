import { expect, test } from 'vitest';
import { companyOf, standingOf } from './save-words.ts';

const [YOU, ANN, BOT] = [{ name: 'You' }, { name: 'Ann' }, { name: 'Hard bot', bot: 'hard' }];

test.each([
  [[YOU, BOT], 0, undefined, 'Setting up', 'against Hard bot'],
  [[YOU, BOT, BOT], 4, undefined, 'Round 4', 'with 2 bots'],
  [[BOT, YOU], 7, [1], 'Won in round 7', 'against Hard bot'],
  [[BOT, YOU], 7, [0], 'Lost in round 7', 'against Hard bot'],
  [[YOU, BOT], 9, [], 'Drawn in round 9', 'against Hard bot'],
  [[{ name: 'Bo' }, ANN, BOT], 9, [1], 'Ann won in round 9', 'Bo, Ann and Hard bot'],
])('a save of %j in round %i, won by %j', (players, round, winners, standing, company) => {
  const save = { players, round, result: winners && { winners, reason: 'played' } };
  expect([standingOf(save), companyOf(save)]).toEqual([standing, company]);
});
