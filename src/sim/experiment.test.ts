import { expect, test } from 'vitest';
import { starters } from '../unlimited/decks/starters.ts';
import { toDeck } from '../unlimited/decks/to-deck.ts';
import { cardsCsv, matchUpsCsv } from './csv.ts';
import { experimentReport, gauntlet, matrix, plansOf } from './experiment.ts';
import { seatBots } from './pilots.ts';
import { runSimulation } from './run.ts';
import { emptyTally } from './tally.ts';
import { playTask } from './task.ts';

const entrant = (name) => ({ name, bot: 'random', deck: toDeck(starters.find(({ id }) => id === name).list) });
const [luke, vader, gideon] = ['sor-luke-skywalker', 'sor-darth-vader', 'shd-moff-gideon'].map(entrant);

async function played(experiment, games, { count = 1, batchMilliseconds = 1000, stopAt = Infinity } = {}) {
  const stop = new AbortController();
  const simulation = { game: 'unlimited', plans: plansOf(experiment), sides: 2, games, seed: 's' };
  const control = { signal: stop.signal, onProgress: (played) => played >= stopAt && stop.abort() };
  const results = await runSimulation(simulation, { count, batchMilliseconds, play: playTask }, control);
  return { ...experimentReport(experiment, results), seconds: 0 };
}

test('a match-up is the same alone or in a matrix, however its games are shared out', async () => {
  const all = await played(matrix([luke, vader, gideon]), 10);
  expect(await played(matrix([luke, vader, gideon]), 10, { count: 3, batchMilliseconds: 1e-6 })).toEqual(all);
  const alone = await played(gauntlet([vader], [gideon]), 10);
  expect(all.matchUps[2]).toEqual({ ...alone.matchUps[0], decks: [1, 2] });
  expect(all.decks.map(({ onThePlay, onTheDraw }) => [onThePlay.games, onTheDraw.games])).toEqual(
    Array(3).fill([10, 10]),
  );
});

test('a run that is stopped has advanced every match-up alike', async () => {
  const report = await played(matrix([luke, vader, gideon]), 1000, { batchMilliseconds: 1e-6, stopAt: 6 });
  expect(report).toMatchObject({ interrupted: true, games: 6, matchUps: Array(3).fill({ games: 2 }) });
});

test('rates, cards and the mean distance are worked out from each side', () => {
  const named = ['@a', 'b, "c"', 'd'].map((name) => ({ name, bot: 'easy', deck: { cards: ['wampa', 'wampa'] } }));
  const tally = (wins, winsStarting, wampa) => ({
    ...emptyTally(2),
    ...{ games: 10, wins, starts: [5, 5], winsStarting, counts: { rounds: 70 }, drawn: [{}, { wampa }] },
  });
  const tallies = [
    tally([8, 2], [5, 2], { games: 4, wins: 2 }),
    tally([4, 6], [2, 3], { games: 6, wins: 6 }),
    tally([5, 5], [3, 3], { games: 2, wins: 0 }),
  ];
  const report = experimentReport(matrix(named), { tallies, seed: 's', seconds: 1, interrupted: false });
  expect(report).toMatchObject({ games: 30, wins: [12, 7, 11], firstPlayerWins: 18, meanDistance: 0.1333 });
  expect(report.decks[2]).toMatchObject({
    overall: { rate: 0.55 },
    onThePlay: { games: 10, wins: 6 },
    onTheDraw: { games: 10, wins: 5 },
    meanRounds: 7,
    cards: [{ name: 'Wampa', copies: 2, drawn: { games: 8, wins: 6 }, notDrawn: { games: 12, wins: 5 } }],
  });
  expect(matchUpsCsv(report).split('\n')[1]).toMatch(/^"'@a","b, ""c""",10,8,0.8,/);
  expect(cardsCsv(report).split('\n')[1]).toMatch(/^"'@a",Wampa,wampa,2,0,0,,,,20,12,0.6,/);
});

test('effort reaches the bots that can be scaled', () => {
  const game = { bots: { plain: { scale: 'none' }, deep: { scale: 1, withEffort: (scale) => ({ scale }) } } };
  expect(seatBots(game, { bots: ['plain', 'deep'], effort: 0.1 })).toEqual([{ scale: 'none' }, { scale: 0.1 }]);
});
