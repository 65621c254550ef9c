import { expect, test } from 'vitest';
import { scoreOfMatch } from './best-of.ts';

test.each([
  [[], { wins: [0, 0], winner: undefined, chooser: undefined }],
  [[[0], []], { wins: [1, 0], winner: undefined, chooser: 1 }],
  [[[0], [1]], { wins: [1, 1], winner: undefined, chooser: 0 }],
  [[[1], [0], [], [1]], { wins: [1, 2], winner: 1, chooser: 0 }],
])('games won by %j', (games, score) => {
  expect(scoreOfMatch(games.map((winners) => ({ winners })))).toEqual(score);
});
