import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

function json(line, input) {
  const args = [COMMAND, ...`${line} --bots random --threads 1 --seed s --json`.split(' ')];
  return JSON.parse(spawnSync(process.execPath, args, { input, encoding: 'utf8' }).stdout);
}

test('tune tries the candidates against a weighted field', () => {
  const { swaps } = json('tune han-solo-green wicket=3 sor-luke --candidates - --games 100', '2 Wampa');
  const figure = expect.any(Number);
  const swap = { out: expect.any(String), in: 'wampa', copies: figure, gain: figure, low: figure, high: figure };
  expect(swaps).toMatchObject([swap, swap, swap]);
  expect(swaps.every(({ low, gain, high }) => low < gain && gain < high)).toBe(true);
});

test('tune says what it lacks', () => {
  expect(json('tune sor-luke wicket').error).toBe(
    'sor-luke: It has no sideboard. Give the cards to try with --candidates.',
  );
});
