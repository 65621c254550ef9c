import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainText } from '../../../core/text.ts';
import { writePosition } from '../../../unlimited/positions/write-position.ts';
import { triesToProve, winsByAttacking } from '../../../unlimited/puzzles/proof.ts';
import { GRADES, gradeOf, MOST_LINES, newTree, openPuzzle, readPuzzles } from '../../../unlimited/puzzles/puzzle.ts';
import { given } from '../../../unlimited/testing/given.ts';
import { movesOf, outcomeOf, tableOf } from './puzzle-table.ts';
import { nextPuzzle, puzzleOfTheDay, readSolving, withResult } from './solving.ts';

const SPENT = { card: 'luke-skywalker-faithful-friend', epicUsed: true };
const puzzles = readPuzzles(readFileSync(new URL('shipped.bin', import.meta.url)));

/** The Wampa deals 4 of the 6, and Tactical Advantage gives it the rest. */
const written = (second = {}, turn = { initiative: 1, initiativeTaken: true }) =>
  writePosition(
    given(
      { hand: ['tactical-advantage'], units: ['wampa'], leader: SPENT },
      { base: { damage: 24 }, leader: SPENT, ...second },
      turn,
    ).position,
  );
const baseOf = (position) => `1:${position.players[1].base.card}`;
const solutionOf = (position) => ['play:tactical-advantage', 'attack:wampa', baseOf(position)];

test('every shipped puzzle is proved by the present rules', () => {
  expect(puzzles.length).toBeGreaterThanOrEqual(300);
  expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
  expect(puzzles.filter((puzzle) => triesToProve(puzzle) === undefined).map(({ id }) => id)).toEqual([]);
  expect(new Set(puzzles.map(gradeOf))).toEqual(new Set(GRADES));
});

// `npm run puzzles -- --explore` explores them all.
test.each([0, 150, 299])('puzzle %i has the few lines that it claims, and attacks alone do not win it', (place) => {
  const { position, lines } = puzzles[place];
  expect([newTree().outlook(openPuzzle(position)).lines, lines <= MOST_LINES]).toEqual([lines, true]);
  expect(winsByAttacking(openPuzzle(position))).toBe(false);
});

test('a proof fails if the line falls short, or the defender has an answer', () => {
  const proves = (position, solution = solutionOf(position)) => triesToProve({ position, solution }) !== undefined;
  expect([proves(written()), proves(written({ base: { damage: 23 } }))]).toEqual([true, false]);
  const racing = (hand) => written({ hand }, { initiative: 0 });
  const line = solutionOf(racing([])).toSpliced(1, 0, 'pass');
  expect([proves(racing([]), line), proves(racing(['vanquish']), line)]).toEqual([true, false]);
  expect([written(), written({ base: { damage: 26 } })].map(openPuzzle).map(winsByAttacking)).toEqual([false, true]);
});

test('the defender finds the answer to a line, and a phase that ends is a failure', () => {
  const table = tableOf({ position: written({ hand: ['repair', 'vanquish'] }, { initiative: 0 }) });
  expect(table.view(0).sides[1].hand.cards).toHaveLength(2);
  table.play(0, { type: 'answer', key: 'play:tactical-advantage' });
  while (outcomeOf(table.snapshot(0)) === 'open') {
    const keys = table.prompt(0)?.options.map(({ key }) => key) ?? [];
    const key = keys.find((each) => /^(attack|1):/.test(each)) ?? 'pass';
    if (!table.playBot()) table.play(0, { type: 'answer', key });
  }
  expect(outcomeOf(table.snapshot(0))).toBe('failed');
});

test('a solution is said an action at a time', () => {
  const position = written();
  const moves = movesOf({ position, solution: solutionOf(position) }).map(({ text }) => plainText(text));
  expect(moves).toEqual(['Play Tactical Advantage', "Attack with Wampa → Attack Player 2's base"]);
});

test('the rating follows first tries, and chooses the next puzzle', () => {
  const stored = readSolving(readFileSync(new URL('samples/solving-1.json', import.meta.url), 'utf8'));
  expect(stored).toEqual({ rating: 1293.5, deviation: 210.2, volatility: 0.06, results: { 111: true, 417: false } });
  const [easy, hard] = [900, 1700].map((rating, id) => ({ id, rating }));
  const change = (puzzle, solved) => withResult(stored, puzzle, solved).rating - stored.rating;
  expect([change(hard, true) > change(easy, true), change(easy, true) > 0, change(hard, false) < 0]).not.toContain(
    false,
  );
  expect(change({ id: 417, rating: 1500 }, true)).toBe(0);
  expect(nextPuzzle([hard, { id: 111, rating: 1290 }, easy], stored)).toBe(easy);
  expect(readSolving('{"rating":"high","results":7').rating).toBe(1200);
});

test('each day of a month has its own puzzle', () => {
  const days = Array.from({ length: 31 }, (_, day) => `2027-01-${`${day + 1}`.padStart(2, '0')}`);
  expect(new Set(days.map((day) => puzzleOfTheDay(puzzles, day))).size).toBe(31);
});
