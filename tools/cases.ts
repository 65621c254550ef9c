/** `npm run cases`: the reference recordings against our rules, strictly, allowing only the listed disagreements. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { type CheckFlags, checkFiles, withCheckFlags } from '../src/cli/check.ts';
import { describeReport } from '../src/unlimited/check/report.ts';
import { listedIn, reportStale } from './cases/listed.ts';
import { referenceFolder } from './reference.ts';
import { runScript } from './run-script.ts';

const DISAGREEMENTS = 'first-engine.txt';
const LIBERTIES = 'first-engine-liberties.txt';

async function run(names: string[], flags: CheckFlags & { listed?: boolean; brief?: boolean }): Promise<void> {
  const folder = referenceFolder('cases');
  if (!folder) return;
  const wanted = names.map((name) => `${name}.jsonl`.toLowerCase());
  const files = readdirSync(folder)
    .filter((file) => (wanted.length > 0 ? wanted.includes(file.toLowerCase()) : file.endsWith('.jsonl')))
    .filter((file) => !(flags.card && file === 'games.jsonl'));
  const paths = files.map((file) => join(folder, file));
  const report = await checkFiles(paths, { ...flags, strict: true });
  const failedAmong = (list: string): string[] => {
    const listed = listedIn(list);
    return report.failures.map(({ id }) => id).filter((id) => listed.has(id));
  };
  const [disagreeing, free] = [failedAmong(DISAGREEMENTS), failedAmong(LIBERTIES)];
  const failures = [
    ...report.failures.filter(({ id }) => !disagreeing.includes(id) && !free.includes(id)),
    ...(free.length > 0 ? (await checkFiles(paths, { only: free })).failures : []),
  ];
  const text = describeReport(flags.listed ? report : { ...report, failures }, flags.offers === true);
  console.log(flags.brief ? text.match(/^\S.*/gm)?.join('\n') : text);
  if (!flags.listed)
    console.log(
      `${disagreeing.length} more disagree, and ${free.length} pass only loosely: see the lists in tools/cases.`,
    );
  for (const list of [DISAGREEMENTS, LIBERTIES]) reportStale(list, report.passed);
  if (failures.length + report.malformed.length + report.unsupported.length > 0) process.exitCode = 1;
}

await runScript(
  withCheckFlags(new Command('npm run cases --'))
    .argument('[files...]', 'set codes, rules or games; all by default')
    .option('--listed', 'show the listed disagreements as failures too')
    .option('--brief', 'one line for each failure')
    .action(run),
);
