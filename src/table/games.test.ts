import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findStarter } from '../unlimited/decks/starters.ts';
import { solve } from './bot-task.ts';
import { gameIds, loadGame } from './games.ts';
import { readRecord } from './read-record.ts';
import { framesOf, withUpdate } from './record.ts';
import { Table } from './table.ts';

const SETUPS = {
  unlimited: { decks: ['sor-luke-skywalker', 'sor-darth-vader'].map((id) => findStarter(id).deck) },
  realms: { format: 'hydra', sets: ['all'] },
};

const asStored = (value) => JSON.parse(JSON.stringify(value));
const sampleOf = (id) => readRecord(readFileSync(new URL(`samples/${id}-record-1.json`, import.meta.url), 'utf8'));

test.each(gameIds)('%s: a record saved at any prompt resumes there, and replays to the last position', async (id) => {
  const game = await loadGame(id);
  const setup = game.readSetup(SETUPS[id]);
  const players = Array.from({ length: game.rules.seats(setup) }, () => ({ name: 'Bot', bot: 'easy' }));
  const table = Table.open(game, { setup, players, seed: 'a' });
  let record = table.record();
  while (!table.result) {
    const task = table.seq % 37 === 0 && table.botTask();
    table.playBot();
    record = withUpdate(record, table.update());
    if (!task) continue;
    const resumed = Table.resume(game, readRecord(asStored(record)));
    expect(resumed.snapshot(0)).toEqual(table.snapshot(0));
    expect([...record.steps, record.progress.current].flatMap(({ answers }) => answers).at(-1)[1]).toBe(
      solve(game, asStored(task)),
    );
  }
  expect(framesOf(asStored(record)).at(-1).view).toEqual(asStored(table.view('all')));
});

test.each(gameIds)(
  '%s: a record of version 1 replays, and resumes at its last checkpoint if an answer no longer fits',
  async (id) => {
    const game = await loadGame(id);
    const record = sampleOf(id);
    const frames = framesOf(record);
    expect(frames.flatMap(({ log }) => log).length).toBeGreaterThan(20);
    expect(Table.resume(game, record).deciding).not.toEqual([]);

    const steps = record.steps.with(1, { ...record.steps[1], answers: [[0, 'no longer offered']] });
    const table = Table.resume(game, { ...record, steps });
    const checkpoint = steps.findLastIndex((step) => step.checkpoint);
    expect(table.snapshot(0).notice).toContain('corrected');
    expect(framesOf(table.record()).slice(0, checkpoint + 1)).toEqual(frames.slice(0, checkpoint + 1));
    for (let answers = 0; answers < 20; answers++) expect(table.playBot()).toBe(true);
  },
);

const POSITION = JSON.parse(readFileSync(new URL('../unlimited/positions/samples/position-1.json', import.meta.url)));
const checkpointOf = (id) => sampleOf(id).steps.findLast((step) => step.checkpoint).checkpoint;

test.each([['unlimited', 'position', POSITION], ...gameIds.map((id) => [id, 'checkpoint', checkpointOf(id)])])(
  '%s: a game that starts from a %s is saved and resumed like any other',
  async (id, kind, json) => {
    const game = await loadGame(id);
    const start = { [kind]: json };
    const players = (kind === 'position' ? POSITION : sampleOf(id)).players.map(() => ({ name: 'Bot', bot: 'easy' }));
    const table = Table.open(game, { start, players, seed: 'a' });
    expect(table.view('all').round).toBeGreaterThan(0);
    for (let answers = 0; answers < 5; answers++) table.playBot();
    const resumed = Table.resume(game, readRecord(asStored(table.record())));
    expect(resumed.snapshot(0)).toEqual(table.snapshot(0));
    expect(resumed.record().start).toEqual(start);
    expect(() => Table.open(game, { start, players: players.slice(1), seed: 'a' })).toThrow('This game needs');
  },
);

test.each(gameIds)('%s: a search whose time is up answers, whatever its effort', async (id) => {
  const game = await loadGame(id);
  const setup = game.readSetup(id === 'realms' ? {} : SETUPS[id]);
  const table = Table.open(game, { setup, players: Array(2).fill({ name: 'Bot', bot: 'hard' }), seed: 'a' });
  // At this effort one search would outlast the test.
  while (!table.result) {
    const task = table.botTask();
    table.play(task.seat, { type: 'answer', key: solve(game, { ...task, effort: 1e6, withinMs: 1e-9 }) });
  }
  expect(table.result.reason).toBe('played');
});
