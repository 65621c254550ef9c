import { expect, test } from 'vitest';
import { addTally, emptyTally, playBatch } from './tally.ts';

const play = (game) => {
  if (game % 4 === 3) throw new Error('broken card');
  const drawn = [game < 2 ? ['wampa'] : [], []];
  return { winners: game % 4 === 2 ? [] : [game % 4], first: 0, counts: { actions: 10 }, drawn };
};
const batch = (from, to) => playBatch(play, { seed: 's', sides: 2, from, to });

test('a game that throws is counted with its seed, and the others are still played', () => {
  expect(batch(0, 5)).toEqual({
    games: 5,
    wins: [2, 1],
    draws: 1,
    errors: 1,
    starts: [4, 0],
    winsStarting: [2, 0],
    drawn: [{ wampa: { games: 2, wins: 1 } }, {}],
    counts: { actions: 40 },
    failures: [{ game: 3, seed: 's:3', message: 'Error: broken card' }],
  });
});

test('the total does not depend on how the games were split, nor on the order of the parts', () => {
  const total = emptyTally(2);
  for (const part of [batch(700, 1000), batch(0, 1), batch(250, 700), batch(1, 250)]) addTally(total, part);
  expect(total).toEqual(batch(0, 1000));
  expect([total.errors, total.failures.length]).toEqual([250, 100]);
});
