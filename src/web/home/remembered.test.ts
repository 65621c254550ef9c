import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIRST_SETUP, playersOf, readLineUp } from '../realms/line-up.ts';
import { readLastDuel, readLastTable } from '../unlimited/home/last-setups.ts';
import { playersIn } from './sitters.ts';

const BOTS = ['easy', 'hard'];

test('set-ups of version 1 still open', () => {
  const { unlimited, multiplayer, realms } = JSON.parse(
    readFileSync(new URL('samples/setups-1.json', import.meta.url), 'utf8'),
  );
  expect(readLastDuel(unlimited)).toEqual({
    decks: ['Darth Vader', 'Luke Skywalker'],
    names: ['Ann', 'Bo'],
    isMatch: true,
  });
  const { format, seats, sitters, decks } = readLastTable(multiplayer, BOTS);
  expect([format, seats, decks.multiplayer]).toEqual(['multiplayer', 3, ['Darth Vader', 'Luke Skywalker', 'Mine', '']]);
  expect(playersIn(sitters.slice(0, seats), 'easy').map(({ name }) => name)).toEqual(['Ann', 'Easy 2', 'Easy 3']);
  const lineUp = readLineUp(realms, BOTS);
  expect(lineUp.setup).toEqual({ format: 'hydra', players: 4, sets: ['core', 'gambit'] });
  expect(playersOf(lineUp, 'easy').map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Easy bot', 'Hard bot']);
});

test.each([
  undefined,
  null,
  7,
  { setup: { format: 'chess' }, sitters: 'none', decks: [1], names: {} },
  { setup: { sets: ['crisis-events'] }, sitters: [null, { kind: 'retired', name: 3 }] },
])('%j gives the defaults', (stored) => {
  const lineUp = readLineUp(stored, BOTS);
  expect(lineUp.setup).toEqual(FIRST_SETUP);
  expect(playersOf(lineUp, 'easy')).toEqual([{ name: 'You' }, { name: 'Easy bot', bot: 'easy' }]);
  expect(readLastDuel(stored)).toEqual({ decks: ['', ''], names: ['', ''], isMatch: false });
  expect(readLastTable(stored, BOTS)).toEqual(readLastTable({ format: 'twin-suns', seats: 4 }, BOTS));
});
