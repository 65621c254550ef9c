/** What `stardeck sim` does for any game: the shared flags, progress and the report. */
import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { InputError } from '../../core/input-error.ts';
import { listed } from '../../core/text.ts';
import { nameList, wholeNumber } from '../flags.ts';
import { jsonOption, type OutputFlags, print } from '../output.ts';
import { reportOf, reportText } from './report.ts';

export interface SimFlags extends OutputFlags {
  readonly games: number;
  readonly bots: readonly string[];
  readonly seed?: string;
  readonly threads: number;
}

export interface Simulation {
  /** The URL of a module whose default export is a `Simulator` of `plan`. */
  readonly simulator: string;
  readonly plan: unknown;
  /** A name for each entry of `wins`. */
  readonly sides: readonly string[];
}

const FAILURES_SHOWN = 10;

export function withSimFlags(command: Command): Command {
  const bots = new Option('--bots <names>', 'a bot for each seat, with commas between them; one name fills every seat');
  const threads = new Option('--threads <count>', 'how many threads play').argParser(wholeNumber(1, 256));
  return command
    .option('--games <count>', 'how many games to play', wholeNumber(1, 1e9), 1000)
    .addOption(bots.argParser(nameList).default(['easy'], 'easy'))
    .option('--seed <text>', 'the same seed gives the same games (default: a new one)')
    .addOption(threads.default(availableParallelism(), 'one a core'))
    .addOption(jsonOption());
}

/** The name of each seat's bot. */
export function botsForSeats(names: readonly string[], seats: number, known: readonly string[]): string[] {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new InputError(`There is no bot "${unknown}". Choose ${listed(known, 'or')}.`);
  if (names.length === 1) return Array(seats).fill(names[0]);
  if (names.length === seats) return [...names];
  throw new InputError(`--bots names ${names.length} bots for ${seats} seats. Give one name, or one for each seat.`);
}

/** A game's own seed is `seed:number`. Given as `--seed`, it starts the run at that game. */
function readSeed(text: string): { seed: string; from: number } {
  const [, seed = text, from = 0] = /^(.*):(\d{1,12})$/s.exec(text) ?? [];
  return { seed, from: Number(from) };
}

export async function simulate({ simulator, plan, sides }: Simulation, flags: SimFlags): Promise<void> {
  const [{ SingleBar }, { playOnThreads }] = await Promise.all([import('cli-progress'), import('./threads.ts')]);
  const given = flags.seed ?? randomBytes(4).toString('hex');
  const { seed, from } = readSeed(given);
  const bar = new SingleBar({
    format: '{bar} {value}/{total} games, {eta_formatted} left',
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: !flags.json,
    notTTYSchedule: 5000,
  });
  bar.start(flags.games, 0);
  const task = { simulator, plan, seed, sides: sides.length, from, to: from + flags.games };
  const { tally, seconds } = await playOnThreads(task, flags.threads, (games) => bar.update(games)).finally(() =>
    bar.stop(),
  );
  for (const failure of tally.failures.slice(0, FAILURES_SHOWN)) {
    console.error(`A game failed: ${failure.message}. To play it again: --seed ${failure.seed} --games 1`);
  }
  if (tally.errors > 0) process.exitCode = 1;
  print(flags, reportOf(tally, sides, given, seconds), (report) => reportText(report, tally.counts));
}
