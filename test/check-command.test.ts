/** Runs the built command, as `npm test` leaves it in dist/. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const SAMPLES = 'src/unlimited/check/samples/cases-1.jsonl';
const check = (args, input = '') =>
  spawnSync(process.execPath, ['dist/cli/main.js', 'check', ...args], { input, encoding: 'utf8' });

test('a case that passes', () => {
  expect(check([SAMPLES, '--only', 'search/1'])).toMatchObject({
    status: 0,
    stdout: '1 passed, 0 failed, 0 unsupported.\n',
  });
});

test('a failure and a malformed line, in JSON, from a file saved as UTF-16', () => {
  const spoilt = `\ufeff${readFileSync(SAMPLES, 'utf8').replace('"damage":1', '"damage":2')}oops\n`;
  const { status, stdout } = check(['-', '--json'], Buffer.from(spoilt, 'utf16le'));
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    passed: 1,
    failed: 1,
    unsupported: 0,
    failures: [{ id: 'overwhelm/1', step: 1 }],
    malformed: [{ line: 3 }],
  });
});

test.each([
  [['missing.jsonl'], 'missing.jsonl: There is no such file.'],
  [[SAMPLES, '--only', 'nothing'], 'No case fits'],
])('%j is an error', (args, message) => {
  expect(check(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
