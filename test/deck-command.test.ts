/** Runs the built command, as `npm test` leaves it in dist/. */
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const deck = (args, input = '') =>
  spawnSync(process.execPath, ['dist/cli/main.js', 'deck', ...args], { input, encoding: 'utf8' });

test('a deck written as text and read from standard input is legal on the day asked', () => {
  const melee = deck(['sor-luke-skywalker', '--to', 'melee', '--on', '2026-12-01']);
  expect(melee).toMatchObject({ status: 1, stderr: expect.stringContaining('rotated out of Premier') });
  const { status, stdout } = deck(
    ['-', '--on', '2025-01-01', '--json'],
    Buffer.from(`\ufeff${melee.stdout}`, 'utf16le'),
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ legal: true, problems: [], deck: { leader: { id: 'SOR_005' } } });
});

test('an illegal deck is still given, with first printings', () => {
  const { status, stdout } = deck(['-', '--format', 'Limited', '--json'], '1 SOR_005\n1 SOR_029\n4 TWI_77');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    legal: false,
    problems: ['The deck is too small: it has 4 cards and needs at least 30.'],
    deck: { deck: [{ id: 'SOR_078', count: 4 }] },
  });
});

test.each([
  [['-'], 'Line 1: "3 Vanqish"'],
  [['no-such-file.txt'], 'no-such-file.txt: There is no such file'],
  [['-', '--on', '2026-02-30'], 'day of the calendar'],
])('%j exits with 2 and names the cause', (args, cause) => {
  const { status, stdout, stderr } = deck([...args, '--json'], '3 Vanqish');
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
  expect(JSON.parse(stdout).legal).toBeFalsy();
});
