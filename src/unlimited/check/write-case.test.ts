import { expect, test } from 'vitest';
import { Match } from '../../core/match.ts';
import { Random } from '../../core/random.ts';
import { playedStep } from '../../table/record.ts';
import { findStarter } from '../decks/starters.ts';
import { unlimited } from '../unlimited.ts';
import { readCase } from './case.ts';
import { checkCase } from './check-case.ts';
import { positionsInFile } from './positions-in-file.ts';
import { writeCase } from './write-case.ts';

const origin = unlimited.start({ decks: ['sor-luke-skywalker', 'sor-darth-vader'].map((id) => findStarter(id).deck) });

function playedAtRandom(seed, answers = Number.POSITIVE_INFINITY) {
  const match = new Match(unlimited, origin, (step) => `${seed} ${step}`);
  const random = Random.from(seed);
  for (let given = 0; given < answers && !match.result; given++) {
    const seat = match.deciding.at(-1);
    const { keys } = match.decision(seat);
    match.answer(seat, keys[random.below(keys.length)]);
  }
  return match;
}

const caseOf = (match) => ({ id: 'played', ...writeCase(origin, match.steps.map(playedStep)) });

test.each(['a', 'b', 'c'])('a whole game becomes a case that passes, and that fails once altered (%s)', (seed) => {
  const match = playedAtRandom(seed);
  const written = JSON.parse(JSON.stringify(caseOf(match)));
  expect(written.steps.at(-1).after.winner).toBe(match.result.winners[0] ?? 'draw');
  expect(checkCase(readCase(written)).kind).toBe('passed');
  written.steps[0].after.players = [{ credits: 1 }, {}];
  expect(checkCase(readCase(written)).kind).toBe('failed');
});

test('a case ends before a concession, and a game conceded in set-up has none', () => {
  const match = playedAtRandom('a', 30);
  const { steps } = caseOf(match);
  match.answer(0, 'conceded');
  expect(caseOf(match).steps).toEqual(steps);
  const unplayed = playedAtRandom('a', 1);
  unplayed.answer(0, 'conceded');
  expect(writeCase(origin, unplayed.steps.map(playedStep))).toBeUndefined();
});

test('a file offers the position before and after each step, and a wrong file says what it is', () => {
  const written = caseOf(playedAtRandom('a', 30));
  expect(positionsInFile(JSON.stringify(written, null, 2))).toHaveLength(written.steps.length + 1);
  expect(positionsInFile(JSON.stringify(written.start))).toHaveLength(1);
  expect(() => positionsInFile(JSON.stringify(written).slice(0, -9))).toThrow('line 1 is not complete JSON');
  expect(() => positionsInFile('{"format":"stardeck-record"}')).toThrow('open it under Replays');
  expect(() => positionsInFile('')).toThrow('no position');
});
