import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainText } from '../core/text.ts';
import { given } from '../unlimited/testing/given.ts';
import { branchOf } from './branch.ts';
import { gameIds, loadGame } from './games.ts';
import { readRecord } from './read-record.ts';
import { framesOf } from './record.ts';
import { isTryOver, retryTable } from './retry.ts';
import { review } from './review.ts';
import { Table } from './table.ts';

const sampleOf = (id) => readRecord(readFileSync(new URL(`samples/${id}-record-1.json`, import.meta.url), 'utf8'));
const asStored = (value) => JSON.parse(JSON.stringify(value));
const BRIEFLY = { effort: 0.03 };
const players = [{ name: 'Ann' }, { name: 'Bo' }];

async function botGame(id, answers) {
  const game = await loadGame(id);
  const { setup, players } = sampleOf(id);
  const table = Table.open(game, { setup, players: players.map(() => ({ name: 'Bot', bot: 'random' })), seed: 'a' });
  while (table.seq < answers && table.playBot());
  return { game, record: asStored(table.record()) };
}

/** Whoever attacks the other's base first wins. Ann is to act; Bo's cards are hidden from her. */
async function race({ hand = ['repair'], deck = ['vanquish', 'takedown', 'at-st'], active = 0 } = {}) {
  const game = await loadGame('unlimited');
  const side = (leader, piles) => ({
    base: { card: 'echo-base', damage: 27 },
    leader: { card: leader },
    units: [{ card: 'wampa' }],
    ...piles,
  });
  const sides = [
    side('luke-skywalker-faithful-friend', {
      hand: ['battlefield-marine'],
      deck: ['repair*4'],
      resources: { ready: 2, cards: ['repair*2'] },
    }),
    side('darth-vader-dark-lord-of-the-sith', { hand, deck }),
  ];
  const start = { position: { active, initiative: 0, players: sides } };
  const table = Table.open(game, { start, players, seed: 'a', sandbox: true });
  return { game, table, answer: (seat, key) => table.play(seat, { type: 'answer', key }) };
}

const said = (line) => line.map((text) => plainText(text, { you: 0, names: ['Ann', 'Bo'] }));
const WIN = ['Attack with Wampa', "Attack Bo's base"];

test('a hint finds the winning attack, and changes nothing', async () => {
  const { table } = await race();
  const before = table.snapshot(0);
  expect(said(table.hint(0))).toEqual(WIN);
  expect(table.snapshot(0)).toEqual(before);
});

test('a hint goes on from a card to its target', async () => {
  const side = (leader, more) => ({ base: { card: 'echo-base', damage: 28 }, leader: { card: leader }, ...more });
  const sides = [
    side('sabine-wren-galvanized-revolutionary', { hand: ['daring-raid'], resources: { ready: 1, cards: ['repair'] } }),
    side('darth-vader-dark-lord-of-the-sith', { units: [{ card: 'wampa' }] }),
  ];
  const start = { position: { active: 0, initiative: 0, players: sides } };
  const table = Table.open(await loadGame('unlimited'), { start, players, seed: 'a' });
  expect(said(table.hint(0))).toEqual(['Play Daring Raid', expect.stringMatching(/Bo's base|Echo Base/)]);
});

test('a hint plans a turn of Star Realms as far as the first card that is not yet known', async () => {
  const table = Table.open(await loadGame('realms'), { setup: { first: 0 }, players, seed: 'a' });
  const hint = said(table.hint(0));
  expect(hint.filter((pick) => pick.startsWith('Play ')).length).toBeGreaterThan(1);
  expect(hint.slice(0, -1).filter((pick) => /^(Buy (?!Explorer)|End)/.test(pick))).toEqual([]);
});

test('a review finds the win thrown away, whatever lay in the hidden cards', async () => {
  const reviewed = async (hidden) => {
    const { game, table, answer } = await race(hidden);
    answer(0, 'pass');
    for (const key of ['attack:wampa', '0:echo-base']) answer(1, key);
    return [...review(game, asStored(table.record()), BRIEFLY)];
  };
  const findings = await reviewed();
  const [move, ...others] = findings.flatMap(({ costly }) => costly);
  expect([move.seat, move.place, said(move.played), said(move.preferred), others]).toEqual([0, 0, ['Pass'], WIN, []]);
  expect([move.missedWin, move.chance + move.loss]).toEqual([true, expect.closeTo(1)]);
  expect(findings.at(-1).chances).toEqual([0, 1]);

  const [otherwise] = await reviewed({ hand: ['vanquish'], deck: ['at-st', 'repair', 'takedown'] });
  expect([otherwise.chances[0], otherwise.costly]).toEqual([findings[0].chances[0], findings[0].costly]);
});

test.each(gameIds)('%s: a review skips only the round or turn that the rules cannot follow', async (id) => {
  const { game, record } = await botGame(id, 40);
  const judged = (steps) =>
    [...review(game, { ...record, steps }, BRIEFLY)].map(({ chances }) => chances !== undefined);
  expect(judged(record.steps)).toEqual(record.steps.map(() => true));
  const steps = record.steps.with(2, { ...record.steps[2], answers: [[0, 'no longer offered']] });
  const checkpoint = steps.findIndex((step, index) => index >= 2 && step.checkpoint);
  expect(checkpoint).toBeLessThan(steps.length - 1);
  expect(judged(steps)).toEqual(steps.map((_, index) => index < 2 || index > checkpoint));
});

test.each(gameIds)('%s: play goes on from any step of a record', async (id) => {
  const { game, record } = await botGame(id, 30);
  const frames = framesOf(record);
  for (let place = 0; place <= record.steps.length; place++) {
    const branch = branchOf(record, place, record.players, 'b');
    const table = Table.resume(game, branch);
    expect([table.snapshot(0).notice, table.stepCount]).toEqual([undefined, branch.steps.length]);
    expect(framesOf(asStored(table.record()))).toEqual(frames.slice(0, table.stepCount));
    expect(record.steps.slice(place, table.stepCount).flatMap(({ answers }) => answers)).toEqual([]);
    expect(table.playBot()).toBe(true);
  }
});

test('in a sandbox one person undoes either side’s action, after a reload too', async () => {
  const { game, table, answer } = await race();
  const { view } = table.snapshot(0);
  answer(0, 'initiative');
  const resumed = Table.resume(game, readRecord(asStored(table.record())));
  resumed.play(1, { type: 'undo' });
  expect(resumed.snapshot(0)).toMatchObject({ view, sandbox: true, canUndo: false });
});

test('a record that is newer, cut short or damaged is refused with the reason', () => {
  const record = sampleOf('unlimited');
  expect(() => readRecord({ ...record, version: 2 })).toThrow('needs a newer Stardeck');
  expect(() => readRecord(JSON.stringify(record).slice(0, -99))).toThrow('not complete JSON');
  expect(() => readRecord({ ...record, opening: null })).toThrow('its steps do not fit its positions');
  expect(() => readRecord({ ...record, players: record.players.slice(1) })).toThrow('a player that it does not list');
});

test('a move that only puts a win off is not costly, where the opponent can do nothing in between', async () => {
  const { game, table, answer } = await race({ active: 1 });
  answer(1, 'initiative');
  for (const key of ['play:battlefield-marine', 'attack:wampa', '1:echo-base']) answer(0, key);
  const costly = [...review(game, asStored(table.record()), BRIEFLY)].flatMap(({ costly }) => costly);
  expect(costly.map(({ seat, played }) => [seat, said(played)])).toEqual([[1, ['Take the initiative']]]);
});

async function costlyIn({ position }, answers, judge) {
  const shipped = await loadGame('unlimited');
  const game = { ...shipped, judge: { ...shipped.judge, ...judge } };
  const table = Table.open(game, { start: { position }, players, seed: 'a' });
  for (const [seat, key] of answers) table.play(seat, { type: 'answer', key });
  const record = asStored(table.record());
  const costly = [...review(game, record, BRIEFLY)].flatMap(({ costly }) => costly);
  return { game, record, moves: costly.filter(({ seat }) => seat === 0) };
}

const BO_IS_OUT = { initiative: 1, initiativeTaken: true };

test('a missed win of several actions is certain, is said by names, and is blamed on the move that lost it', async () => {
  const ann = { leader: { card: 'sabine-wren-galvanized-revolutionary', epicUsed: true }, units: ['wampa'] };
  const position = given(ann, { base: { card: 'echo-base', damage: 25 } }, BO_IS_OUT);
  const attack = [
    [0, 'attack:wampa'],
    [0, '1:echo-base'],
  ];
  const { game, record, moves } = await costlyIn(position, [...attack, [0, 'pass']], { chance: () => 0.5 });
  expect(moves.map(({ place, missedWin, preferred }) => [place, missedWin, said(preferred)])).toEqual([
    [1, true, ['Use Sabine Wren’s ability']],
  ]);
  const table = retryTable(game, record, moves[0]);
  expect(isTryOver(game, table.record(), moves[0])).toBe(false);
  table.play(0, { type: 'answer', key: 'ability:sabine-wren-galvanized-revolutionary' });
  expect([isTryOver(game, table.record(), moves[0]), table.result.winners]).toEqual([true, [0]]);
});

test('a mistake in resourcing has the hand that it was chosen from, and is tried again from there', async () => {
  const position = given({ hand: ['repair'], deck: ['wampa', 'at-st'] }, { deck: ['repair*2'] }, BO_IS_OUT);
  const weigh = ({ keys }) => keys.map((key) => (key === '0:wampa' ? 0.2 : 0.6));
  const { game, record, moves } = await costlyIn(
    position,
    [
      [0, 'pass'],
      [1, 'done'],
      [0, '0:wampa'],
    ],
    { weigh },
  );
  const move = moves.find(({ asked }) => asked);
  const handIn = (view) => view.sides[0].hand.cards.map(({ id }) => id).sort();
  expect([said(move.played), handIn(move.view)]).toEqual([['Resource Wampa'], ['at-st', 'repair', 'wampa']]);
  expect(handIn(retryTable(game, record, move).view(0))).toEqual(handIn(move.view));
});
