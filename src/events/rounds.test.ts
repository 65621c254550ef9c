import { expect, test } from 'vitest';
import { isBye } from './event.ts';
import { draftSizes, podSizes } from './pods.ts';
import { deviationAt, rate, UNRATED } from './ratings.ts';
import { obstacleOf, reseated } from './rounds.ts';
import { nextStep, planOf, roundName } from './schedule.ts';
import { scored } from './scores.ts';
import { standingsOf, swissStandings } from './standings.ts';
import { after, eventOf, withNextRound } from './testing/evening.ts';

const boardsOf = (state) => state.rounds.at(-1).boards;
const order = (standings) => standings.map(({ entrant }) => entrant);
const drop = (entrant) => ({ type: 'amended', entrant, fields: { dropped: true } });
const FIRST_WINS = { wins: [2, 0], draws: 0 };
const SECOND_WINS = { wins: [1, 2], draws: 0 };
const allEnd = (state, score) =>
  boardsOf(state).reduce((now, board) => (isBye(board) ? now : after(now, ...scored(now, board.id, score))), state);

test('a top 8 is 1–8, 4–5, 2–7, 3–6; a drop before it lets the ninth in, and one within it gives a bye', () => {
  let state = allEnd(withNextRound(eventOf(10, { rounds: 1, cut: 8 })), FIRST_WINS);
  const [left, ...seeds] = order(swissStandings(state));
  const seeded = () => boardsOf(state).map(({ players }) => players.map((id) => seeds.indexOf(id) + 1).join('-'));
  state = withNextRound(after(state, drop(left)));
  expect(seeded()).toEqual(['1-8', '4-5', '2-7', '3-6']);
  const quarter = boardsOf(state)[0].id;
  expect(() => scored(state, quarter, { wins: [1, 1], draws: 1 })).toThrow('cannot be drawn');
  state = withNextRound(after(allEnd(state, SECOND_WINS), drop(seeds[6])));
  expect(seeded()).toEqual(['5-8', '6']);
  expect(() => scored(state, quarter, FIRST_WINS)).toThrow('Take that round back first');
  state = allEnd(withNextRound(allEnd(state, FIRST_WINS)), SECOND_WINS);
  expect([1, 2, 3].map((index) => roundName(state.rounds, index, false))).toEqual([
    'Quarter-finals',
    'Semi-finals',
    'Final',
  ]);
  expect(nextStep(state).step).toBe('finish');
  expect(order(standingsOf(state)).map((id) => seeds.indexOf(id) + 1)).toEqual([6, 5, 8, 7, 1, 2, 3, 4, 0, 9]);
});

test('the plan is fixed by round 1, and a late entry can be paired with the bye', () => {
  let state = withNextRound(eventOf(7));
  for (const id of [8, 9])
    state = after(state, { type: 'entered', entrant: { id, name: 'Late', paper: true, lot: id } });
  const [rested] = boardsOf(state).at(-1).players;
  state = after(state, reseated(state, 8, rested));
  expect([planOf(state), boardsOf(state).at(-1)]).toMatchObject([
    { rounds: 3, cut: 0 },
    { number: 4, players: [8, rested] },
  ]);
  expect(obstacleOf(state)).toBe('Waiting for the results of tables 1, 2, 3 and 4.');
  expect(swissStandings(state).find(({ entrant }) => entrant === 9).matches).toEqual([0, 1, 0]);
});

test('the opponents of two who are paired by hand meet each other, unless a table has a result', () => {
  const state = withNextRound(eventOf(4));
  const [[a, b], [c, d]] = boardsOf(state).map(({ players }) => players);
  expect(boardsOf(after(state, reseated(state, a, d))).map(({ players }) => players)).toEqual([
    [a, d],
    [b, c],
  ]);
  expect(() => reseated(allEnd(state, FIRST_WINS), a, d)).toThrow('has a result');
});

test('a no-show loses and is dropped; if neither comes, neither scores', () => {
  let state = withNextRound(eventOf(4));
  const [first, second] = boardsOf(state);
  state = after(
    state,
    ...scored(state, first.id, { wins: [0, 0], draws: 0, absent: [0] }),
    ...scored(state, second.id, { wins: [0, 0], draws: 0, absent: [0, 1] }),
  );
  expect(state.entrants.filter(({ dropped }) => !dropped).map(({ id }) => id)).toEqual([first.players[1]]);
  expect(swissStandings(state).map(({ points, games }) => `${points} ${games}`)).toEqual([
    '3 2,0,0',
    '0 0,2,0',
    '0 0,2,0',
    '0 0,2,0',
  ]);
});

test.each([
  [[3, 0], 0],
  [[2, 2], 0],
  [[0, 0], 0],
  [[2], 0],
])('%j with %i drawn is no result of a best of three', (wins, draws) => {
  const state = withNextRound(eventOf(2));
  expect(() => scored(state, 1, { wins, draws })).toThrow();
});

test('tables of four: their sizes, 5–3–2–1 with ties taking the lower, new opponents, and one final', () => {
  expect([3, 5, 6, 7, 9, 10, 12].map((players) => podSizes(players, true).join(''))).toEqual([
    '3',
    '5',
    '33',
    '43',
    '333',
    '433',
    '444',
  ]);
  let state = allEnd(withNextRound(eventOf(16, { rounds: 2, bestOf: 1 }, 'seed', true)), { places: [1, 2, 2, 4] });
  expect(
    swissStandings(state)
      .map(({ points }) => points)
      .join(''),
  ).toBe('5555222222221111');
  const met = new Set(
    boardsOf(state).flatMap(({ players }) => players.flatMap((a) => players.map((b) => a !== b && `${a} ${b}`))),
  );
  state = withNextRound(state);
  expect(
    boardsOf(state).flatMap(({ players }) => players.flatMap((a) => players.filter((b) => met.has(`${a} ${b}`)))),
  ).toEqual([]);
  state = allEnd(withNextRound(allEnd(state, { places: [1, 2, 3, 4] })), { places: [4, 3, 2, 1] });
  expect([nextStep(state).step, order(standingsOf(state)).slice(0, 4)]).toEqual([
    'finish',
    boardsOf(state)[0].players.toReversed(),
  ]);
});

test('draft tables seat at most eight, and at most one is odd', () => {
  expect([2, 7, 8, 9, 10, 15, 17, 24].map((players) => draftSizes(players).join(''))).toEqual([
    '2',
    '7',
    '8',
    '45',
    '64',
    '87',
    '665',
    '888',
  ]);
});

test('a rating follows Glicko-2, and grows less sure while it rests', () => {
  const sides = [
    { id: 'a', isBot: false },
    { id: 'b', isBot: false },
  ];
  const [[, winner], [, loser]] = rate(new Map(), { at: 0, sides, score: 1 });
  expect([winner.rating, winner.deviation, loser.rating].map(Math.round)).toEqual([1662, 290, 1338]);
  const YEAR = 365 * 86_400_000;
  expect([Math.round(deviationAt({ ...winner, deviation: 60 }, YEAR)), deviationAt(winner, 99 * YEAR)]).toEqual([
    96,
    UNRATED.deviation,
  ]);
});
