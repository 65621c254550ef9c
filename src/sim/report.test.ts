import { expect, test } from 'vitest';
import { rateOf } from './rate.ts';
import { reportOf } from './report.ts';
import { emptyTally } from './tally.ts';

test.each([
  [50, 100, { rate: 0.5, low: 0.4038, high: 0.5962 }],
  [0, 10, { rate: 0, low: 0, high: 0.2775 }],
  [10, 10, { rate: 1, low: 0.7225, high: 1 }],
  [0, 0, { rate: 0, low: 0, high: 1 }],
])('%i wins of %i have the Wilson interval', (wins, games, expected) => {
  expect(rateOf(wins, games)).toEqual(expected);
});

test('games that failed count against nobody', () => {
  const report = reportOf({ ...emptyTally(2), games: 10, errors: 2, wins: [6, 2] }, ['a', 'b'], {
    seed: 's',
    seconds: 1,
    interrupted: false,
  });
  expect(report.winRates.map(({ rate }) => rate)).toEqual([0.75, 0.25]);
});
