import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readVictories, withVictory } from './beaten.ts';

const stored = readFileSync(new URL('samples/challenges-1.json', import.meta.url), 'utf8');
const beast = { challenge: 'nemesis-beast', difficulty: 'beginner', players: 1, rounds: 11 };
const pirates = { challenge: 'pirates-of-the-dark-star', difficulty: 'veteran', players: 2, rounds: 8 };

test('victories of version 1 are read, and of damaged ones what can be', () => {
  expect(readVictories(stored)).toEqual([beast, pirates]);
  expect(readVictories(JSON.stringify({ victories: [null, { rounds: 3 }, beast] }))).toEqual([beast]);
  for (const damaged of [null, '', '{"victories":', 'null', '{"victories":7}'])
    expect(readVictories(damaged)).toEqual([]);
});

test('the quickest win is kept for each boss, difficulty and number of players', () => {
  expect(withVictory([beast], { ...beast, rounds: 12 })).toEqual([beast]);
  expect(withVictory([beast, pirates], { ...beast, rounds: 9 })).toEqual([pirates, { ...beast, rounds: 9 }]);
  expect(withVictory([beast], { ...beast, players: 2, rounds: 20 })).toHaveLength(2);
});
