import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../../table/games.ts';
import { readRecord } from '../../table/read-record.ts';
import { Table } from '../../table/table.ts';
import { checkpointOf, restoreCheckpoint } from '../checkpoint.ts';
import { Voice } from '../rules/voice.ts';
import { termNamed } from './lasting-names.ts';
import { VERSION_1_EFFECTS } from './version-1-effects.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
/** Each holds a checkpoint, and how the version that stored it said its lasting effects. */
const samples = (name) => sample(name).trim().split('\n').map(JSON.parse);
const said = ({ lasting }) => lasting.map(({ term }) => term.say(new Voice('this unit')));
const players = [
  { name: 'A', bot: 'easy' },
  { name: 'B', bot: 'easy' },
];

test.each([1, 2])('checkpoints of version %i restore the effects that were stored, and go on', async (version) => {
  for (const { checkpoint, effects } of samples(`checkpoints-${version}.jsonl`)) {
    const game = restoreCheckpoint(checkpoint);
    expect(said(game)).toEqual(effects);
    expect(said(restoreCheckpoint(JSON.parse(JSON.stringify(checkpointOf(game)))))).toEqual(effects);
    const table = Table.open(await loadGame('unlimited'), { start: { checkpoint }, players, seed: 'a' });
    for (let answers = 0; answers < 3; answers++) expect(table.playBot()).toBe(true);
  }
});

test('a record of version 1 with lasting effects goes on, by its answers or from its checkpoint', async () => {
  const [game, record] = [await loadGame('unlimited'), readRecord(sample('record-1.json'))];
  expect(Table.resume(game, record).snapshot(0).notice).toBeUndefined();
  const steps = record.steps.with(1, { ...record.steps[1], answers: [[0, 'no longer offered']] });
  const table = Table.resume(game, { ...record, steps });
  expect(table.snapshot(0).notice).toContain('corrected');
  expect(table.playBot()).toBe(true);
});

test('every effect that version 1 could store is still on its card', () => {
  for (const [card, part] of Object.keys(VERSION_1_EFFECTS).map((key) => key.split(' ')))
    expect(() => termNamed({ card, part: Number(part) }), card).not.toThrow();
});

test('an effect that its card no longer has is refused, not taken for another', () => {
  const name = {
    card: 'huyang-enduring-instructor',
    made: 'whileInPlay(a(unit(another friendly)) gets(2 2))',
    part: 0,
  };
  expect(termNamed(name).say(new Voice('this unit'))).toBe('get +2/+2');
  expect(() => termNamed({ ...name, made: name.made.replace('2 2', '1 1') })).toThrow('does not know');
});
