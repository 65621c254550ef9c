/** `npm run cases`: the reference recordings against our rules, allowing only the listed disagreements. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { type CheckFlags, checkFiles, withCheckFlags } from '../src/cli/check.ts';
import { describeReport } from '../src/unlimited/check/report.ts';
import { referenceFolder } from './reference.ts';
import { runScript } from './run-script.ts';

const LIST = 'src/unlimited/check/disagreements.txt';

function listedIds(): Set<string> {
  const lines = readFileSync(new URL(`../${LIST}`, import.meta.url), 'utf8').split('\n');
  const entries = lines.filter((line) => line.trim() !== '' && !line.startsWith('#'));
  const bad = entries.find((line) => !/^\S+ \| [^|]+ \| \S.{9,}$/.test(line));
  if (bad) throw new Error(`${LIST}: an entry is "id | rule | reason", not "${bad}"`);
  return new Set(entries.map((line) => line.slice(0, line.indexOf(' '))));
}

async function run(names: string[], flags: CheckFlags & { listed?: boolean; brief?: boolean }): Promise<void> {
  const folder = referenceFolder('cases');
  if (!folder) return;
  const wanted = names.map((name) => `${name}.jsonl`.toLowerCase());
  const files = readdirSync(folder)
    .filter((file) => (wanted.length > 0 ? wanted.includes(file.toLowerCase()) : file.endsWith('.jsonl')))
    .filter((file) => !(flags.card && file === 'games.jsonl'));
  const report = await checkFiles(
    files.map((file) => join(folder, file)),
    { ...flags, strict: true },
  );
  const listed = listedIds();
  const failures = report.failures.filter(({ id }) => !listed.has(id));
  const stale = report.passed.filter((id) => listed.has(id));
  const text = describeReport(flags.listed ? report : { ...report, failures }, flags.offers === true);
  console.log(flags.brief ? text.match(/^\S.*/gm)?.join('\n') : text);
  if (!flags.listed)
    console.log(`${report.failures.length - failures.length} more disagree and are listed in ${LIST}.`);
  for (const id of stale) console.log(`${id} is listed but passes: take it off the list.`);
  if (failures.length + stale.length + report.malformed.length > 0) process.exitCode = 1;
}

await runScript(
  withCheckFlags(new Command('npm run cases --'))
    .argument('[files...]', 'set codes, rules or games; all by default')
    .option('--listed', 'show the listed disagreements as failures too')
    .option('--brief', 'one line for each failure')
    .action(run),
);
