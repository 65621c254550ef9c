/** What `stardeck sim` does for any game: the shared flags, progress, Ctrl+C and the forms of output. */
import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { InputError } from '../../core/input-error.ts';
import { counted, listed } from '../../core/text.ts';
import type { Report } from '../../sim/report.ts';
import { type Results, runSimulation, type Simulation } from '../../sim/run.ts';
import type { Failure } from '../../sim/tally.ts';
import { agentSecondsOption, botList, isAgent } from '../agents/names.ts';
import { decimalNumber, wholeNumber } from '../flags.ts';
import { jsonOption, type OutputFlags, print } from '../output.ts';
import type { OpenLanes } from './threads.ts';

export interface LaneFlags {
  readonly threads: number;
  readonly databaseUrl?: string;
  readonly bots?: readonly string[];
  readonly agentSeconds?: number;
}

export interface SimFlags extends OutputFlags, LaneFlags {
  readonly games: number;
  readonly bots: readonly string[];
  readonly effort?: number;
  readonly weights?: string;
  readonly seed?: string;
  readonly csv?: boolean;
}

const FAILURES_SHOWN = 10;
export const INTERRUPTED = 130;

export const threadsOption = (): Option =>
  new Option('--threads <count>', 'how many threads play')
    .argParser(wholeNumber(1, 256))
    .default(availableParallelism(), 'one a core');

export function withSimFlags(command: Command, bot: string): Command {
  const bots = new Option(
    '--bots <names>',
    'a bot for each seat, with commas between them; one fills every seat. Your own is ./FILE.mjs or "exec:COMMAND"',
  );
  return command
    .option('--games <count>', 'how many games to play in each match-up', wholeNumber(1, 1e9), 1000)
    .addOption(bots.argParser(botList).default([bot], bot))
    .option('--effort <scale>', 'scales the search of hard: 0.1 is a tenth (default: 1)', decimalNumber(0.001, 100))
    .option('--weights <file>', 'normal and hard play with these weights, from `stardeck train`')
    .addOption(agentSecondsOption())
    .option('--seed <text>', 'the same seed gives the same games (default: a new one)')
    .addOption(threadsOption())
    .option('--database-url <url>', 'leave the playing to the `stardeck worker` processes of this PostgreSQL database')
    .addOption(new Option('--csv', 'print a table for a spreadsheet and nothing else').conflicts('json'))
    .addOption(jsonOption());
}

/** The name of each seat's bot. */
export function botsForSeats(names: readonly string[], seats: number, known: readonly string[]): string[] {
  const unknown = names.find((name) => !known.includes(name) && !isAgent(name));
  if (unknown !== undefined) throw new InputError(`There is no bot "${unknown}". Choose ${listed(known, 'or')}.`);
  if (names.length === 1) return Array(seats).fill(names[0]);
  if (names.length === seats) return [...names];
  throw new InputError(`--bots names ${names.length} bots for ${seats} seats. Give one name, or one for each seat.`);
}

export async function openLanes({ threads, databaseUrl, bots = [], agentSeconds }: LaneFlags): Promise<OpenLanes> {
  if (bots.some(isAgent)) {
    if (databaseUrl !== undefined)
      throw new InputError("Workers never run anyone's code: an agent plays without --database-url.");
    return (await import('../agents/lanes.ts')).openAgentLanes(threads, agentSeconds) as OpenLanes;
  }
  return databaseUrl === undefined
    ? (await import('./threads.ts')).openThreads(threads)
    : (await import('./queue/lanes.ts')).openQueueLanes(databaseUrl);
}

export function stopOnSignal(): AbortController {
  const stop = new AbortController();
  // Not `once`: under npx one Ctrl+C arrives twice.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  return stop;
}

async function plansWithWeights({ game, plans }: Pick<Simulation, 'game' | 'plans'>, file: string): Promise<unknown[]> {
  const { weightsInFile } = await import('../weights-file.ts');
  const { weightsAsText } = await import('../../sim/weights-text.ts');
  const weights = weightsAsText(await weightsInFile(file, game));
  return plans.map((plan) => ({ ...Object(plan), weights }));
}

export async function simulate(what: Omit<Simulation, 'games' | 'seed'>, flags: SimFlags): Promise<Results> {
  const { SingleBar } = await import('cli-progress');
  const plans = flags.weights === undefined ? what.plans : await plansWithWeights(what, flags.weights);
  const simulation = { ...what, plans, games: flags.games, seed: flags.seed ?? randomBytes(4).toString('hex') };
  const total = flags.games * plans.length;
  const lanes = await openLanes({ ...flags, threads: Math.min(flags.threads, total) });
  const stop = stopOnSignal();
  const bar = new SingleBar({
    format: '{bar} {value}/{total} games, {eta_formatted} left',
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: !flags.json,
    notTTYSchedule: 3000,
  });
  bar.start(total, 0);
  try {
    return await runSimulation(simulation, lanes, { signal: stop.signal, onProgress: (games) => bar.update(games) });
  } finally {
    bar.stop();
    stop.abort();
    await lanes.close();
  }
}

export interface Forms<R extends Report> {
  text(): string;
  csv(writers: typeof import('../../sim/csv.ts')): string;
  /** The arguments that name a failed game's match-up, where there are several. */
  matchUpOf?(failure: R['failures'][number]): string;
}

export async function printReport<R extends Report>(flags: SimFlags, report: R, forms: Forms<R>): Promise<void> {
  const advice = (failure: Failure): string => `${forms.matchUpOf?.(failure) ?? ''}--seed ${failure.seed} --games 1`;
  for (const failure of report.failures.slice(0, FAILURES_SHOWN)) {
    console.error(`A game failed: ${failure.message}. To play it again: ${advice(failure)}`);
  }
  for (const forfeit of report.forfeits?.first.slice(0, FAILURES_SHOWN) ?? [])
    console.error(`${forfeit.message}, and so lost. To play that game again: ${advice(forfeit)}`);
  if (report.forfeits) console.error(`Agents lost ${counted(report.forfeits.count, 'game')} by a fault.`);
  if (report.errors > 0) process.exitCode = 1;
  if (report.interrupted) {
    console.error('Stopped early. These are the games played so far.');
    process.exitCode = INTERRUPTED;
  }
  if (flags.csv) process.stdout.write(forms.csv(await import('../../sim/csv.ts')));
  else print(flags, report, forms.text);
}
