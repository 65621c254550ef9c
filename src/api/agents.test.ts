import { expect, test } from 'vitest';
import {
  InputError,
  realmsCard,
  realmsCards,
  resumeUnlimited,
  startRealms,
  startUnlimited,
  unlimitedCard,
  unlimitedCards,
} from '../index.ts';

const decks = ['sor-luke-skywalker', 'sor-darth-vader'];
const first = ({ options }) => options[0];

test('an agent plays the same game as a function or a module, by option or key, at once or by promise', async () => {
  const logWith = async (agent, record) => {
    const game = startUnlimited({ decks, bots: { 0: agent, 1: 'random' }, seed: 3, record });
    await game.waitForAgents();
    expect([game.result.reason, game.forfeits]).toEqual(['played', []]);
    return game.log('all');
  };
  const log = await logWith(first, true);
  expect(await logWith({ default: (turn) => first(turn).key }, true)).toEqual(log);
  expect(await logWith(async (turn) => first(turn), false)).toEqual(log);
  expect(await logWith(first, false)).toEqual(log);
  expect(await logWith((turn) => (turn.view.round < 3 ? first(turn) : Promise.resolve(first(turn))), false)).toEqual(
    log,
  );
});

test('a turn has what the seat is told, and no more', () => {
  const turns = [];
  const game = startRealms({ bots: { 0: (turn) => turns.push(turn) && first(turn) }, first: 0, seed: 1 });
  const [turn] = turns;
  expect(Object.keys(turn)).toEqual(['seat', 'prompt', 'options', 'view', 'log', 'fork']);
  const opening = startRealms({ first: 0, seed: 1 });
  expect([turn.view, turn.log, turn.prompt]).toEqual([opening.view(0), opening.log(0), opening.prompt(0)]);
  expect(game.deciding).toEqual([1]);
});

test.each([
  [
    function hasty() {
      throw new Error('oops');
    },
    'The agent "hasty" in seat 1 threw Error: oops',
  ],
  [() => Promise.reject(new RangeError('late')), 'The agent in seat 1 threw RangeError: late'],
  [() => 'win', 'answered "win", which is not one of the options (play:'],
  [() => undefined, 'answered undefined'],
  [() => new Promise(() => {}), 'took more than 0.01 seconds'],
])('a faulty agent loses, with a message: %#', async (agent, message) => {
  const game = startRealms({ bots: { 0: 'easy', 1: agent }, agentSeconds: 0.01, seed: 1 });
  await game.waitForAgents();
  expect(game.result).toEqual({ winners: [0], reason: 'conceded' });
  expect(game.forfeits).toEqual([{ seat: 1, message: expect.stringContaining(message) }]);
  expect(game.record().progress.result).toEqual(game.result);
});

test('the program may answer its own question while an agent thinks, but not the agent’s', async () => {
  const game = startUnlimited({ decks, bots: { 1: async (turn) => first(turn) }, first: 1, seed: 1 });
  expect(() => game.answer(1, 'keep')).toThrow('waiting for its agent');
  await game.waitForAgents();
  game.answer(0, 'keep');
  game.answer(0, game.options(0)[0]);
  await game.waitForAgents();
  expect([game.view(0).sides.map(({ resources }) => resources.count), game.deciding]).toEqual([[1, 1], [0]]);
});

test('a clone has the same bots and luck, and a life of its own', () => {
  const game = startRealms({ bots: { 1: 'easy' }, seed: 4 });
  const [clone, before] = [game.clone(), game.view('all')];
  const finish = (each) => {
    while (!each.result) each.answer(0, each.options(0)[0]);
    return each.log('all');
  };
  const log = finish(clone);
  expect(game.view('all')).toEqual(before);
  expect(finish(game)).toEqual(log);
});

test('the chance favours the side that is far ahead, and is certain once the game is over', () => {
  const side = { base: { card: 'echo-base' }, leader: { card: 'luke-skywalker-faithful-friend' }, deck: ['wampa*20'] };
  const players = [
    { ...side, units: [{ card: 'wampa' }, { card: 'wampa' }] },
    { ...side, base: { card: 'echo-base', damage: 24 } },
  ];
  const game = startUnlimited({ position: { active: 0, initiative: 0, players } });
  expect([game.chance(0) > 0.7, game.chance(1) < 0.3]).toEqual([true, true]);
  game.concede(0);
  expect([game.chance(0), game.chance(1)]).toEqual([0, 1]);
});

test.each([
  [() => startUnlimited(), '"decks"'],
  [() => startUnlimited(null), 'must be an object'],
  [() => startRealms('duel'), 'must be an object'],
  [() => startUnlimited({ decks: 'sor-luke-skywalker' }), '"decks"'],
  [() => startUnlimited({ decks: [null, 3] }), 'decks.0'],
  [() => startUnlimited({ decks, first: 2 }), 'seat'],
  [() => startUnlimited({ decks, format: 'chess' }), 'format'],
  [() => startRealms({ bots: null }), '"bots"'],
  [() => startRealms({ bots: 'easy' }), '"bots"'],
  [() => startRealms({ bots: { 1: 7 } }), 'seat 1'],
  [() => startRealms({ bots: { one: 'easy' } }), 'no seat one'],
  [() => startRealms({ seed: {} }), 'seed'],
  [() => startRealms({ effort: 0 }), '"effort"'],
  [() => startRealms({ effort: '2' }), '"effort"'],
  [() => startRealms({ record: 'no' }), '"record"'],
  [() => startRealms().fork(2), 'no seat 2'],
  [() => startRealms().chance('all'), 'no seat "all"'],
  [() => resumeUnlimited(startRealms().record()), 'not of Star Wars'],
  [() => resumeUnlimited('{'), 'not a Stardeck game record'],
  [() => unlimitedCard('scout'), '"scout"'],
  [() => realmsCard('wampa'), '"wampa"'],
])('a bad value is an InputError that names it: %#', (attempt, cause) => {
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(cause);
});

test('unknown settings are ignored, and so is a format for two', () => {
  expect(startUnlimited({ decks, colour: 'red', format: 'premier' }).deciding).toHaveLength(1);
  expect(startRealms({ colour: 'red' }).deciding).toHaveLength(1);
});

test('cards have their facts, a profile and an encoding id of their own', () => {
  expect(unlimitedCard('open-fire')).toMatchObject({
    type: 'event',
    cost: 3,
    profile: [{ does: 'deal', amounts: [4] }],
  });
  expect(realmsCard('blob-fighter').profile).toMatchObject([
    { when: 'arrival', gains: { combat: 3 } },
    { when: 'ally', factions: ['Blob'], does: ['draws'] },
  ]);
  for (const cards of [unlimitedCards(), realmsCards()])
    expect(new Set(cards.map(({ encodingId }) => encodingId).filter((id) => id > 0)).size).toBe(cards.length);
});
