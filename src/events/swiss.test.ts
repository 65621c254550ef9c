import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../core/random.ts';
import { activeIn, isBye } from './event.ts';
import { toNumber } from './fraction.ts';
import { pairRound } from './pairing.ts';
import { paired } from './rounds.ts';
import { nextStep, suggestedPlan, swissTask } from './schedule.ts';
import { scored } from './scores.ts';
import { swissStandings } from './standings.ts';
import { after, eventOf, withNextRound } from './testing/evening.ts';

/** `EVENT_RUNS=500` makes a long run of it. */
const RUNS = Number(process.env.EVENT_RUNS ?? 5);

function withRound(state, ...matches) {
  let next = after(
    state,
    paired(
      state,
      matches.map(([players]) => players),
      undefined,
      0,
    ),
  );
  for (const [index, [, first, second, draws = 0]] of matches.entries()) {
    if (first !== undefined)
      next = after(next, ...scored(next, next.rounds.at(-1).boards[index].id, { wins: [first, second], draws }));
  }
  return next;
}

test('the worked example of five players comes out to the fraction', () => {
  const [A, B, C, D, E] = [1, 2, 3, 4, 5];
  let state = withRound(eventOf(5), [[A, B], 2, 0], [[C, D], 2, 1], [[E]]);
  state = withRound(state, [[A, C], 2, 1], [[E, B], 1, 1, 1], [[D]]);
  state = withRound(state, [[A, E], 0, 0, 3], [[B, D], 2, 0], [[C]]);
  const rows = swissStandings(state).map(({ entrant, points, omw, gw, ogw }) => [
    entrant,
    points,
    ...[omw, gw, ogw].map((share) => share.join('/')),
  ]);
  expect(rows).toEqual([
    [A, 7, '5/9', '5/8', '23/42'],
    [C, 6, '5/9', '5/8', '59/112'],
    [E, 5, '11/18', '13/24', '185/336'],
    [B, 4, '5/9', '10/21', '67/126'],
    [D, 3, '5/9', '3/7', '185/336'],
  ]);
});

test('the chart of rounds and cuts', () => {
  const plans = [3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 128].map((players) =>
    Object.values(suggestedPlan(players, false)).join(),
  );
  expect(plans).toEqual(['2,0', '3,0', '4,4', '5,8', '6,8', '7,8'].flatMap((plan) => [plan, plan]));
});

/** Written apart from the real one: floating point, and straight from the list of matches. */
function plainStandings({ entrants, rounds }, joinedAfter) {
  const rows = new Map(
    entrants.map(({ id, lot }) => [
      id,
      { id, lot, points: 0, played: joinedAfter[id] ?? 0, won: 0, games: 2 * (joinedAfter[id] ?? 0), faced: [] },
    ]),
  );
  for (const { players, score = { wins: [2, 0], draws: 0 } } of rounds.flatMap(({ boards }) => boards)) {
    for (const [seat, id] of players.entries()) {
      const [row, own, other] = [rows.get(id), score.wins[seat], score.wins[1 - seat]];
      row.points += own > other ? 3 : own === other ? 1 : 0;
      row.played++;
      row.won += own + score.draws / 3;
      row.games += own + other + score.draws;
      if (players.length === 2) row.faced.push(players[1 - seat]);
    }
  }
  const mw = (row) => Math.max(1 / 3, row.points / 3 / row.played);
  const gw = (row) => Math.max(1 / 3, row.won / row.games);
  const theirs = ({ faced }, figure) =>
    faced.length ? faced.reduce((sum, id) => sum + figure(rows.get(id)), 0) / faced.length : 1 / 3;
  const lines = [...rows.values()].map((row) => [
    row.points,
    ...[theirs(row, mw), gw(row), theirs(row, gw)].map(rounded),
    row.lot,
    row.id,
  ]);
  return lines.sort((a, b) => b.map((value, index) => value - a[index]).find((difference) => difference !== 0));
}
const rounded = (share) => Math.round(share * 1e10 + 0.123);

/** By trying every way. A rematch is so rare in a large field that this ends at once there. */
function fewestRematches(field, bound) {
  const fewestByes = Math.min(...field.map(({ byes }) => byes));
  const fits = ([first, ...rest], allowed) => {
    if (allowed < 0 || !first) return allowed >= 0;
    if (rest.length % 2 === 0 && first.byes === fewestByes && fits(rest, allowed)) return true;
    return rest.some((other, index) =>
      fits(rest.toSpliced(index, 1), allowed - first.met.filter((id) => id === other.id).length),
    );
  };
  return bound > 0 && fits(field, bound - 1) ? fewestRematches(field, bound - 1) : bound;
}

const SCORES = [
  [2, 0, 0],
  [2, 1, 0],
  [0, 2, 0],
  [1, 2, 0],
  [1, 0, 1],
  [1, 1, 1],
  [0, 0, 3],
];

function playsSoundly(players, extraRounds, seed) {
  const random = Random.from(`play ${seed}`);
  let state = eventOf(players, { rounds: suggestedPlan(players, false).rounds + extraRounds }, `${seed}`);
  const joinedAfter = {};
  while (nextStep(state).step === 'swiss') {
    const { field } = swissTask(state);
    const before = new Map(field.map((player) => [player.id, player]));
    state = withNextRound(state);
    const { boards } = state.rounds.at(-1);
    expect(boards.flatMap((board) => board.players).sort()).toEqual(
      activeIn(state)
        .map(({ id }) => id)
        .sort(),
    );
    const byes = boards.filter(isBye).map((board) => before.get(board.players[0]).byes);
    expect(byes).toEqual(field.length % 2 ? [Math.min(...field.map((player) => player.byes))] : []);
    const rematches = boards.flatMap(({ players: [a, b] }) => before.get(a).met.filter((id) => id === b)).length;
    expect(rematches).toBe(fewestRematches(field, rematches));
    for (const { id } of boards.filter((board) => !isBye(board))) {
      const [first, second, draws] = SCORES[random.below(SCORES.length)];
      state = after(state, ...scored(state, id, { wins: [first, second], draws }));
    }
    for (const { id } of activeIn(state))
      if (random.below(14) === 0) state = after(state, { type: 'amended', entrant: id, fields: { dropped: true } });
    if (random.below(5) === 0) {
      const id = state.lastEntrant + 1;
      joinedAfter[id] = state.rounds.length;
      state = after(state, { type: 'entered', entrant: { id, name: 'Late', paper: true, lot: random.below(2 ** 30) } });
    }
  }
  const lotOf = (entrant) => state.entrants.find(({ id }) => id === entrant).lot;
  const lines = swissStandings(state).map(({ entrant, points, omw, gw, ogw }) => [
    points,
    ...[omw, gw, ogw].map(toNumber).map(rounded),
    lotOf(entrant),
    entrant,
  ]);
  expect(lines).toEqual(plainStandings(state, joinedAfter));
}

test('from 3 to 128 players, with drops and late entries: no avoidable rematch, no early second bye, plain standings', () => {
  const examples = [
    [3, 0, 0],
    [128, 0, 0],
  ];
  fc.assert(fc.property(fc.integer({ min: 3, max: 128 }), fc.constant(0), fc.nat(), playsSoundly), {
    seed: 1,
    numRuns: RUNS,
    examples,
  });
});

test('the same holds for few players over too many rounds, where rematches must come', () => {
  fc.assert(fc.property(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 0, max: 4 }), fc.nat(), playsSoundly), {
    seed: 1,
    numRuns: 12 * RUNS,
  });
});

const fieldOf = (...points) => points.map((each, index) => ({ id: index + 1, points: each, met: [], byes: 0 }));
const draws = (field, byRank = false) =>
  Array.from({ length: 40 }, (_, seed) => pairRound({ field, byRank, seed: `${seed}` }));

test('an odd player out meets a random one of the next group down, and the bye goes to the lowest who has had none', () => {
  const field = fieldOf(6, 3, 3, 3, 0, 0, 0).with(6, { id: 7, points: 0, met: [], byes: 1 });
  expect(new Set(draws(field).map((tables) => tables[0].join()))).toEqual(new Set(['1,2', '1,3', '1,4']));
  expect(new Set(draws(field).map((tables) => tables.slice(2).join(' ')))).toEqual(new Set(['5,7 6']));
});

test('before a cut, each takes the nearest below whom they have not met, short of stranding the last two', () => {
  const having = (...pairs) =>
    fieldOf(9, 9, 6, 6, 3, 3).map((player) => ({
      ...player,
      met: pairs.filter((pair) => pair.includes(player.id)).flat(),
    }));
  expect(draws(having([1, 2]), true)[0].join(' ')).toBe('1,3 2,4 5,6');
  expect(draws(having([5, 6]), true)[0].join(' ')).toBe('1,2 3,5 4,6');
});

test('drafters meet their own table, and among equals real cards meet real cards', () => {
  const drafted = fieldOf(3, 3, 0, 0).map((player) => ({ ...player, draft: player.id % 2 }));
  const mixed = fieldOf(0, 0, 0, 0).map((player) => ({ ...player, medium: player.id % 2 ? 'paper' : 'bot' }));
  for (const field of [drafted, mixed])
    expect(new Set(draws(field).map((tables) => tables.join(' ')))).toEqual(new Set(['1,3 2,4']));
});
