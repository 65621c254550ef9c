/** `stardeck check`: runs case files against the rules of Unlimited. */
import type { Command } from 'commander';
import { InputError } from '../core/input-error.ts';
import { refuseTooManyLines } from '../unlimited/check/entries.ts';
import type { CheckOptions, Report } from '../unlimited/check/report.ts';
import { nameList } from './flags.ts';
import { readInputFile } from './input-file.ts';
import { jsonOption, type OutputFlags, print } from './output.ts';

const LARGEST_CASE_FILE = 256 * 1024 * 1024;

export interface CheckFlags extends CheckOptions, OutputFlags {
  readonly offers?: boolean;
}

export function withCheckFlags(command: Command): Command {
  return command
    .option('--only <ids>', 'only these cases, by id or its first part (wampa/2, rules/capture, games)', nameList)
    .option('--card <ids>', 'only cases that test one of these cards', nameList)
    .option('--with <ids>', 'only cases in which one of these cards appears', nameList)
    .option('--sets <codes>', 'only cases whose cards are all from these sets', nameList)
    .option('--offers', 'show where the cards offered at a choice differ from the recorded ones');
}

export async function checkFiles(files: readonly string[], options: CheckOptions): Promise<Report> {
  const { casesIn, checkFile, emptyReport } = await import('../unlimited/check/report.ts');
  const { decodeText } = await import('../core/decode-text.ts');
  const report = emptyReport();
  for (const file of files) {
    try {
      const bytes = await readInputFile(file, LARGEST_CASE_FILE);
      refuseTooManyLines(bytes);
      checkFile(report, file, decodeText(bytes), options);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
    }
  }
  if (casesIn(report) > 0) return report;
  const isNarrowed = options.only ?? options.card ?? options.with ?? options.sets;
  throw new InputError(isNarrowed ? 'No case fits the flags.' : `There is no case in ${files.join(', ')}.`);
}

async function check(files: string[], flags: CheckFlags): Promise<void> {
  const { describeReport } = await import('../unlimited/check/report.ts');
  const report = await checkFiles(files, flags);
  const { passed, failures, unsupported, malformed, offers } = report;
  const json = {
    passed: passed.length,
    failed: failures.length,
    unsupported: unsupported.length,
    failures,
    unsupportedCases: unsupported,
    malformed,
    offers,
  };
  print(flags, json, () => describeReport(report, flags.offers === true));
  if (failures.length + malformed.length > 0) process.exitCode = 1;
}

export function addCheckCommand(program: Command): void {
  withCheckFlags(program.command('check'))
    .description('run recorded cases against the rules of Unlimited')
    .option('--strict', 'keep to the recorded picks, and decline only what they decline')
    .argument('<files...>', 'case files, one case a line; - is standard input')
    .addOption(jsonOption())
    .action(check);
}
