import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { readWeights, writeWeights } from '../src/bots/network/weights.ts';
import { shippedWeights } from '../src/table/shipped-weights.ts';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'stardeck-study-'));
const run = (line, input) =>
  spawnSync(process.execPath, [COMMAND, ...line.split(' ')], { cwd, input, encoding: 'utf8' });
afterAll(() => rmSync(cwd, { recursive: true }));

test('train goes on from the shipped weights', () => {
  const { status, stdout } = run('train sor-luke sor-darth-vader --minutes 0.01 --threads 1 --out mine.bin --json');
  const { games } = JSON.parse(stdout);
  const [before, after] = [shippedWeights('unlimited'), readWeights(readFileSync(join(cwd, 'mine.bin')))];
  const moved = after.tables.value.values.map((value, i) => Math.abs(value - before.tables.value.values[i]));
  expect([status, games > 0, after.games]).toEqual([0, true, before.games + games]);
  expect(Math.max(...moved)).toBeGreaterThan(0);
  expect(Math.max(...moved)).toBeLessThan(0.01);
});

test('train does not write over a file that is not weights', () => {
  writeFileSync(join(cwd, 'deck.txt'), '3 Wampa');
  const { status, stderr } = run('train sor-luke --out deck.txt');
  expect([status, readFileSync(join(cwd, 'deck.txt'), 'utf8')]).toEqual([1, '3 Wampa']);
  expect(stderr).toContain('deck.txt: This is not a file of weights');
});

test('sim plays with the weights that it is given', () => {
  const weights = shippedWeights('unlimited');
  const { value } = weights.tables;
  const tables = { ...weights.tables, value: { ...value, values: value.values.map((weight) => -weight) } };
  writeFileSync(join(cwd, 'backwards.bin'), writeWeights({ ...weights, tables }));
  const flags = '--bots normal,easy --games 6 --seed 1 --threads 1 --json --weights backwards.bin';
  expect(JSON.parse(run(`sim unlimited sor-luke sor-luke ${flags}`).stdout).wins).toEqual([0, 6]);
  expect(JSON.parse(run(`sim realms ${flags}`).stdout).error).toContain('are for unlimited, not realms');
});

test('solve prints a line, as text and as JSON', () => {
  const side = { base: { card: 'echo-base' }, leader: { card: 'luke-skywalker-faithful-friend' } };
  const players = [
    { ...side, units: [{ card: 'wampa' }] },
    { ...side, base: { card: 'echo-base', damage: 26 } },
  ];
  const position = JSON.stringify({ active: 0, initiative: 0, players });
  expect(run('solve -', position).stdout).toMatch(/Player 1 wins in this phase.*\n\s+1\. Attack with Wampa/);
  const { wins, line } = JSON.parse(run('solve - --json', position.replace('26', '25')).stdout);
  expect([wins, line]).toEqual([false, []]);
});
