import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { toyGame } from '../../test/toy-game.ts';
import { isLate } from '../core/decision.ts';
import { InputError } from '../core/input-error.ts';
import { solve } from './bot-task.ts';
import { LocalTable } from './local-table.ts';
import { readRecord } from './read-record.ts';
import { framesOf, withUpdate } from './record.ts';
import { Table } from './table.ts';

const [ANN, BO, BOT] = [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Bot', bot: 'first' }];

function dealt({ players = [ANN, BO], game = toyGame(), ...setup } = {}) {
  const table = Table.open(game, { setup: { seats: players.length, goal: 9, ...setup }, players, seed: 'a' });
  for (const seat of players.keys()) answer(table, seat, 'keep');
  return table;
}

/** A number stands for the option at that place. */
function answer(table, seat, ...keys) {
  for (const key of keys) table.play(seat, { type: 'answer', key: table.prompt(seat).options[key]?.key ?? key });
}

const position = (table) => ({ ...table.snapshot(0), seq: 0 });
const stored = (record) => readRecord(JSON.stringify(record));

test('a table refuses players who do not fit its game', () => {
  const open = (players) => () => Table.open(toyGame(), { setup: { seats: 2 }, players, seed: '' });
  expect(open([ANN])).toThrow('needs 2 players, not 1');
  expect(open([ANN, { name: 'x', bot: 'toString' }])).toThrow('has no bot "toString"');
});

test('back withdraws one pick, and cancel the whole half-made action', () => {
  const table = dealt();
  const start = position(table);
  answer(table, 0, 'play');
  const choosingCard = position(table);
  answer(table, 0, 0);
  table.play(0, { type: 'back' });
  expect(position(table)).toEqual(choosingCard);
  answer(table, 0, 1);
  expect(() => table.play(1, { type: 'cancel' })).toThrow(InputError);
  table.play(0, { type: 'cancel' });
  expect(position(table)).toEqual(start);
});

test('a run of picks does what they would one by one, up to the first that is not open', () => {
  const card = dealt().view(0).seats[0].hand[0];
  const key = fc.constantFrom('rest', 'play', card, 'plainly', 'draw', 'dare', 'yes', 'conceded');
  fc.assert(
    fc.property(fc.array(key, { maxLength: 6 }), fc.boolean(), (further, shared) => {
      const [atOnce, singly] = [dealt({ shared }), dealt({ shared })];
      const keys = ['rest', ...further];
      atOnce.play(0, { type: 'answers', keys });
      for (const key of keys) {
        if (!singly.prompt(0)?.options.some((option) => option.key === key)) break;
        answer(singly, 0, key);
      }
      expect([atOnce.record(), atOnce.snapshot(1)]).toEqual([singly.record(), singly.snapshot(1)]);
    }),
    {
      seed: 1,
      numRuns: 40,
      examples: [
        [['play', card, 'plainly', 'rest'], false],
        [['play', card, 'draw'], false],
      ],
    },
  );
  for (const keys of [[], ['plainly', 'rest']]) {
    expect(() => dealt().play(0, { type: 'answers', keys })).toThrow('not one of the options');
  }
});

test('against a bot, undo returns to before the last action; against a person it is closed', () => {
  const table = dealt({ players: [ANN, BOT] });
  const start = position(table);
  answer(table, 0, 'draw');
  while (table.playBot());
  table.play(0, { type: 'undo' });
  expect(position(table)).toEqual(start);
  expect(dealt().snapshot(0).canUndo).toBe(false);
});

test('free undo goes back action by action, until something hidden was seen', () => {
  const table = dealt({ game: toyGame({ undo: 'until-seen' }), shared: true });
  answer(table, 0, 'draw', 'rest', 'rest');
  expect(table.snapshot(1).canUndo).toBe(false);
  for (const rests of [1, 0]) {
    table.play(0, { type: 'undo' });
    expect(table.view(0).seats[0].rests).toBe(rests);
  }
  expect(table.snapshot(0).canUndo).toBe(false);
});

test('no take-back brings back someone who has left', () => {
  const table = dealt({ players: [ANN, BO, BO] });
  answer(table, 0, 'draw');
  table.play(2, { type: 'concede' });
  expect(table.canTakeBack(0)).toBe(false);
  expect(Table.resume(toyGame(), stored(table.record())).hasResigned(2)).toBe(true);
});

test('a bot chooses the same on another thread', () => {
  const table = dealt({
    players: [
      { name: 'Bot', bot: 'random' },
      { name: 'Bot', bot: 'random' },
    ],
  });
  const twin = Table.resume(toyGame(), table.record());
  while (!table.result) {
    const task = structuredClone(twin.botTask());
    answer(twin, task.seat, solve(toyGame(), task));
    table.playBot();
  }
  expect(twin.record()).toEqual(table.record());
});

test('whatever is played or undone, the updates add up to a record that resumes at the same prompt', () => {
  const moves = fc.tuple(
    fc.nat(2),
    fc.oneof({ weight: 4, arbitrary: fc.nat(3) }, fc.constantFrom('back', 'cancel', 'undo', 'take-back')),
  );
  const game = toyGame({ undo: 'until-seen' });
  fc.assert(
    fc.property(fc.array(moves, { maxLength: 50, size: 'max' }), fc.boolean(), (script, shared) => {
      const table = dealt({ game, players: [ANN, BO, BO], shared, goal: 99 });
      let record = withUpdate(table.record(), table.update());
      for (const [seat, move] of script) {
        try {
          if (typeof move === 'string') table.play(seat, { type: move });
          else answer(table, table.deciding[seat % table.deciding.length], move);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
        record = withUpdate(record, table.update());
      }
      expect(record).toEqual(table.record());
      const resumed = Table.resume(game, stored(record));
      for (const viewer of [0, 1, 'all']) expect(resumed.snapshot(viewer)).toEqual(table.snapshot(viewer));
    }),
    { seed: 1, numRuns: 40 },
  );
});

function playedThreeTurns() {
  const table = dealt();
  for (const seat of [0, 1, 0]) answer(table, seat, 'play', 0, 'plainly');
  return stored(table.record());
}

test('under rules that disagree, a game resumes at its last checkpoint, says so for a while, and keeps its past', () => {
  const record = playedThreeTurns();
  const table = Table.resume(toyGame({ worth: 2 }), record);
  expect(table.snapshot(0)).toMatchObject({
    notice: expect.stringContaining('corrected'),
    deciding: [0],
    log: { length: 2 },
  });
  answer(table, 0, 'play', 0, 'plainly');
  const later = stored(withUpdate(record, table.update()));
  expect(framesOf(later).map(({ view }) => view.seats[0].points)).toEqual([0, 1, 1, 3]);
  expect(Table.resume(toyGame({ worth: 2 }), later).snapshot(1)).toEqual(table.snapshot(1));
  answer(table, 1, 'rest', 'rest');
  expect(table.snapshot(0).notice).toBeUndefined();
});

test('an answer that is no longer offered is a disagreement too, but a view that shows more is not', () => {
  const record = playedThreeTurns();
  const game = toyGame();
  const resumed = (rules) => Table.resume({ ...game, rules: { ...game.rules, ...rules } }, record).snapshot(0);
  expect(resumed({ keys: (_, { options }) => options.map((key) => `new-${key}`) }).notice).toBeDefined();
  expect(resumed({ view: (...args) => ({ ...game.rules.view(...args), extra: 1 }) }).notice).toBeUndefined();
});

test('a record that cannot be read is refused with the cause', () => {
  const record = playedThreeTurns();
  const text = JSON.stringify(record);
  expect(readRecord(`\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}\r\n`)).toEqual(record);
  expect(() => readRecord(text.slice(0, 200))).toThrow('not complete JSON');
  expect(() => readRecord('[]')).toThrow('not a Stardeck game record');
  expect(() => readRecord({ ...record, version: 2 })).toThrow('needs a newer Stardeck');
  expect(() => readRecord({ ...record, steps: [{ seed: 1 }] })).toThrow('damaged at "steps.0.seed"');
  expect(() => readRecord({ ...record, opening: null })).toThrow('do not fit its positions');
});

test('a local table saves each change, lets the bot answer, and ignores a double click', async () => {
  const saves = [];
  const local = new LocalTable(dealt({ players: [ANN, BOT] }), {
    save: (record) => void saves.push(record),
    botPause: 0,
  });
  let snapshot = {};
  local.subscribe((latest) => {
    snapshot = latest;
  });
  const { seq } = snapshot;
  await Promise.all([1, 2].map(() => local.send({ type: 'answer', key: 'draw' }, seq)));
  await vi.waitFor(() => expect(snapshot.view.seats).toMatchObject([{ deck: 15 }, { points: 1 }]));
  expect(Table.resume(toyGame(), stored(saves.at(-1))).snapshot(0)).toEqual(snapshot);
  expect(() => local.sit(1)).toThrow('No person');
  local.close();
});

test('a local table stops a bot’s search, and a hint’s, after five seconds', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const searches = [];
  const choose = (decision) => {
    const began = now;
    while (!isLate(decision) && now - began < 60_000) now += 1000;
    searches.push(now - began);
    return 0;
  };
  const game = { ...toyGame(), bots: { first: { looksAhead: false, choose } } };
  const local = new LocalTable(dealt({ players: [ANN, BOT], game }), { save() {}, botPause: 0 });
  local.hint();
  const hinted = searches.length;
  await local.send({ type: 'answer', key: 'draw' }, 2);
  await vi.waitFor(() => expect(searches.length).toBeGreaterThan(hinted));
  expect(hinted).toBeGreaterThan(0);
  expect(new Set(searches)).toEqual(new Set([5000]));
  local.close();
});

test('a local table that cannot save says so and plays on', async () => {
  const local = new LocalTable(dealt(), { save: () => Promise.reject(new Error('The disk is full.')), botPause: 0 });
  await local.send({ type: 'answer', key: 'draw' }, 2);
  const listener = vi.fn();
  local.subscribe(listener);
  expect(listener.mock.lastCall[0]).toMatchObject({
    deciding: [1],
    notice: expect.stringContaining('The disk is full.'),
  });
});
