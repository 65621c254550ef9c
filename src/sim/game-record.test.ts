import { expect, test } from 'vitest';
import { framesOf } from '../table/record.ts';
import { starters } from '../unlimited/decks/starters.ts';
import { toDeck } from '../unlimited/decks/to-deck.ts';
import { recordOfGame } from './game-record.ts';
import simulator from './unlimited-simulator.ts';

const decks = ['sor-luke-skywalker', 'sor-darth-vader'].map((name) =>
  toDeck(starters.find(({ id }) => id === name).list),
);

/** What the log says that the seat drew, from the hand that it kept. */
function drawnInLog(record, seat) {
  const lines = record.steps.flatMap(({ log }) => log).map(({ text, secret }) => secret?.text ?? text);
  const mulligan = lines.findIndex((line) => line.startsWith(`{${seat}}`) && line.includes('a mulligan'));
  const draws = lines.slice(mulligan + 1).filter((line) => line.includes(`{${seat}:draw|`));
  return new Set(draws.flatMap((line) => [...line.matchAll(/\[\[(.*?)\|/g)].map(([, id]) => id)));
}

test.each([
  [0, 'random'],
  [3, 'normal'],
])('game %i, with %s, is recorded as it was counted', (game, bot) => {
  const plan = { decks, bots: [bot, 'random'] };
  const outcome = simulator(plan)(game, 's');
  const record = recordOfGame(plan, 's', game);
  expect(record.setup.first).toBe(game % 2);
  expect(record.progress.result.winners).toEqual(outcome.winners);
  expect(framesOf(record).at(-1).view.round).toBe(outcome.counts.rounds);
  // Nothing in Vader's deck brings a card to hand but by drawing it, or takes back one that was not drawn.
  expect([...outcome.drawn[1]].sort()).toEqual([...drawnInLog(record, 1)].sort());
});

test('the two games of a pair share a seed, and the next pair has another', () => {
  const seeds = [4, 5, 6].map((game) => recordOfGame({ decks, bots: ['random', 'random'] }, 's:4', game).seed);
  expect(seeds).toEqual(['s:4', 's:4', 's:6']);
});
