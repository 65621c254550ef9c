import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../core/input-error.ts';
import { readRecord } from './read-record.ts';
import { framesOf } from './record.ts';

const sample = JSON.parse(readFileSync(new URL('samples/realms-record-1.json', import.meta.url), 'utf8'));
const stepWith = (change) => ({ seed: '', answers: [], log: [], change });
const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

test.each([
  ['100,000 values', () => ({ opening: Array(100_000).fill(0), steps: Array(2000).fill(stepWith([0, 1, 1])) })],
  ['20,000,000 items copied', () => ({ opening: Array(90_000).fill(0), steps: Array(2000).fill(stepWith([0, 1, 1])) })],
  ['100,000 values', () => ({ steps: [{ ...stepWith(), log: Array(200_000).fill(0) }] })],
  ['64 levels', () => ({ setup: nested(20_000) })],
  ['100,000 steps', () => ({ steps: Array(100_001).fill(0) })],
  ['16 players', () => ({ players: Array(17).fill({ name: '' }) })],
])('a record is refused past %s', (limit, fields) => {
  expect(() => readRecord({ ...sample, ...fields() })).toThrow(`the limit is ${limit}`);
});

test('a text of nothing but brackets is refused unparsed', () => {
  expect(() => readRecord('['.repeat(4_000_001))).toThrow('the limit is 4,000,000 lists and objects');
});

test('a long game on a crowded board is within the limits', () => {
  const unit = Object.fromEntries([...'abcdefghijklmnop'].map((field) => [field, 0]));
  const opening = { sides: Array(2).fill({ units: Array(500).fill(unit) }) };
  const steps = Array(2000).fill(stepWith({ sides: { 0: { units: { 7: { a: [1] } } } } }));
  expect(readRecord({ ...sample, opening, steps }).steps).toHaveLength(2000);
});

test('a record damaged anywhere is refused in words, or replays', () => {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 2 ** 53, [-5, 1e9], { length: [1e9] }));
  const spoilt = (value, [pick, ...path], put) => {
    const keys = value && typeof value === 'object' ? Object.keys(value) : [];
    if (pick === undefined || keys.length === 0) return put;
    const key = keys[pick % keys.length];
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: spoilt(value[key], path, put) });
  };
  const short = { ...sample, steps: sample.steps.slice(0, 6) };
  const outcomes = fc
    .sample(fc.tuple(fc.array(fc.nat(99), { minLength: 1 }), junk), { seed: 3, numRuns: 400 })
    .map(([path, put]) => {
      try {
        framesOf(readRecord(JSON.stringify(spoilt(short, path, put))));
        return 'replayed';
      } catch (error) {
        return error instanceof InputError ? 'refused' : error;
      }
    });
  expect(new Set(outcomes)).toEqual(new Set(['replayed', 'refused']));
});
