/** `npm run second-engine`: a second engine's tests against our rules, allowing only the listed disagreements. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { InputError } from '../src/core/input-error.ts';
import { listedIn, reportStale } from './cases/listed.ts';
import { referenceFolder } from './reference.ts';
import { runScript } from './run-script.ts';
import { missesOf } from './second-engine/attempt.ts';
import type { Trial } from './second-engine/trial.ts';

const DISAGREEMENTS = 'second-engine.txt';

function trialsIn(folder: string, names: readonly string[]): Trial[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.jsonl'));
  return files.flatMap((file) =>
    readFileSync(join(folder, file), 'utf8')
      .trim()
      .split('\n')
      .map((line): Trial => JSON.parse(line))
      .filter(
        ({ id }) =>
          names.length === 0 || names.some((name) => file === `${name}.jsonl` || `${id}/`.startsWith(`${name}/`)),
      ),
  );
}

function run(names: string[], flags: { listed?: boolean }): void {
  const folder = referenceFolder('second-engine');
  if (!folder) return;
  const trials = trialsIn(folder, names);
  if (trials.length === 0) throw new InputError(`No case fits ${names.join(', ')}.`);
  const listed = listedIn(DISAGREEMENTS);
  const results = trials.map((trial) => ({ id: trial.id, misses: missesOf(trial) }));
  const passed = results.filter(({ misses }) => misses.length === 0).map(({ id }) => id);
  const differing = results.filter(({ misses }) => misses.length > 0);
  const failed = differing.filter(({ id }) => !listed.has(id));
  for (const { id, misses } of flags.listed ? differing : failed) console.log(`FAIL ${id}: ${misses.join('; ')}`);
  console.log(`${passed.length} passed, ${failed.length} failed.`);
  console.log(`${differing.length - failed.length} more disagree and are listed in tools/cases/${DISAGREEMENTS}.`);
  reportStale(DISAGREEMENTS, passed);
  if (failed.length > 0) process.exitCode = 1;
}

await runScript(
  new Command('npm run second-engine --')
    .argument('[names...]', 'set codes, cards or ids; all by default')
    .option('--listed', 'show the listed disagreements as failures too')
    .action(run),
);
