/** `npm run bench`: the built engines beside the yardstick. docs/performance.md gives the method. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { wholeNumber } from '../../src/cli/flags.ts';
import { jsonOption, type OutputFlags, print } from '../../src/cli/output.ts';
import { at } from '../../src/core/at.ts';
import type { DeckCost } from './bad-decks.ts';
import { bundleFirstSet } from './first-set.ts';
import type { Paces } from './library.ts';
import type { LongRun } from './long-run.ts';
import type { Round } from './speed.ts';
import type { Trying } from './trying.ts';
import { type Speed, WORKLOADS, type Workload } from './workloads.ts';

interface Finding {
  readonly figures: object;
  readonly lines: readonly string[];
}

interface Flags extends OutputFlags {
  readonly rounds: number;
  readonly against?: string;
}

const PARTS = [...Object.keys(WORKLOADS), 'library', 'library-realms', 'trying', 'bad-decks', 'memory', 'long-run'];
const MEASURE = [...process.execArgv, '--expose-gc', fileURLToPath(new URL('measure.ts', import.meta.url))];

const measure = <T>(...args: string[]): T =>
  JSON.parse(execFileSync(process.execPath, [...MEASURE, ...args], { encoding: 'utf8' }));
const median = (values: number[]): number =>
  at(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );
const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

const medianSpeed = (speeds: readonly Speed[]): Speed => ({
  gamesPerSecond: median(speeds.map((speed) => speed.gamesPerSecond)),
  actionsPerSecond: median(speeds.map((speed) => speed.actionsPerSecond)),
});
const speedText = (speed: Speed): string =>
  `${figure(speed.gamesPerSecond)} games and ${figure(speed.actionsPerSecond)} actions a second`;

function speedFinding({ title, peer }: Workload, rounds: readonly Round[] | { skipped: string }): Finding {
  if ('skipped' in rounds) return { figures: rounds, lines: [`${title}: skipped. ${rounds.skipped.slice(0, 300)}`] };
  const speed = medianSpeed(rounds.map((round) => round.speed));
  const line = `${title}: ${speedText(speed)}`;
  if (!peer) return { figures: speed, lines: [line] };
  const pairs = rounds.flatMap((round) => (round.yardstick ? [[round.speed, round.yardstick] as const] : []));
  if (pairs.length === 0) return { figures: speed, lines: [line, '  There is no ../shared/tools/yardstick.mjs.'] };
  const yardstick = medianSpeed(pairs.map(([, theirs]) => theirs));
  const share = median(pairs.map(([ours, theirs]) => ours[peer.measure] / theirs[peer.measure]));
  const unit = peer.measure === 'gamesPerSecond' ? 'games' : 'actions';
  return {
    figures: { ...speed, yardstick, shareOfYardstick: share, timesPeer: share * peer.share },
    lines: [
      line,
      `  Yardstick: ${speedText(yardstick)}`,
      `  1/${figure(1 / share)} of the yardstick's ${unit}, so ${figure(share * peer.share)} times ${peer.name}`,
    ],
  };
}

function longRunFinding({ memory, legs }: LongRun): Finding {
  const speedUp = median(legs.map((leg) => leg.twoThreads / leg.oneThread));
  const sizes = memory.map(
    ({ games, heap, resident }) =>
      `Memory after ${figure(games)} games: ${figure(heap / 1e6)} MB held, ${figure(resident / 1e6)} MB resident`,
  );
  return {
    figures: { memory, legs, speedUp },
    lines: [...sizes, `Two threads: ${figure(speedUp)} times one`],
  };
}

function tryingFinding(builds: readonly Trying[] | { skipped: string }): Finding {
  const title = 'Unlimited, trying one option';
  if ('skipped' in builds) return { figures: builds, lines: [`${title}: skipped. ${builds.skipped.slice(0, 300)}`] };
  const [ours, theirs] = [at(builds, 0), builds[1]];
  const cost = ({ costs, options }: Trying): string => `${figure(median(costs))} µs, over ${options} options`;
  if (!theirs) return { figures: { ours }, lines: [`${title}: ${cost(ours)}`] };
  const share = median(ours.costs.map((micros, round) => micros / at(theirs.costs, round)));
  return {
    figures: { ours, theirs, share },
    lines: [`${title}: ${cost(ours)}`, `  The other build: ${cost(theirs)}. This one costs ${figure(share)} of that`],
  };
}

function decksFinding(timed: readonly DeckCost[]): Finding {
  const good = at(timed, 0).costs;
  const decks = timed.map(({ deck, isTaken, costs }) => ({
    deck,
    isTaken,
    micros: median(costs),
    timesGood: median(costs.map((micros, round) => micros / at(good, round))),
  }));
  const lines = decks.map(
    ({ deck, isTaken, micros, timesGood }) =>
      `  ${isTaken ? 'Takes' : 'Refuses'} ${deck}: ${figure(micros)} µs, ${figure(timesGood)} times the first`,
  );
  return { figures: { decks }, lines: ['A server, sent a deck:', ...lines] };
}

function libraryFinding(part: string, paces: Paces): Finding {
  const title = part === 'library' ? 'Unlimited, starter decks' : 'Star Realms, Core Set duel';
  const shareOf = (way: keyof Paces): number => median(paces[way].map((pace, round) => pace / at(paces.sim, round)));
  const line = (way: keyof Paces, how: string): string =>
    `  ${how}: ${figure(median(paces[way]))}, ${figure(shareOf(way))} of that`;
  return {
    figures: { paces, shares: { agent: shareOf('agent'), loop: shareOf('loop') } },
    lines: [
      `${title}, random, in \`sim\`: ${figure(median(paces.sim))} games a second`,
      line('agent', 'The library with an agent in `bots`'),
      line('loop', 'The library with a loop that answers'),
    ],
  };
}

function builtCheckout(folder: string): string {
  if (!existsSync(resolve(folder, 'dist/unlimited'))) throw new InvalidArgumentError('It holds no build of Stardeck.');
  return resolve(folder);
}

async function find(part: string, { rounds, against = '' }: Flags): Promise<Finding> {
  if (part === 'trying') return tryingFinding(measure(part, `${rounds}`, against));
  if (part === 'bad-decks') return decksFinding(measure(part, `${rounds}`));
  if (part.startsWith('library')) return libraryFinding(part, measure(part, `${rounds}`));
  if (part === 'first-set') await bundleFirstSet();
  const workload = WORKLOADS[part];
  if (workload) return speedFinding(workload, measure(part, `${rounds}`));
  if (part === 'long-run') return longRunFinding(measure(part));
  const bytes = measure<number>(part);
  return { figures: { bytes }, lines: [`A live game of Unlimited, at its end: ${figure(bytes / 1000)} KB`] };
}

async function bench(chosen: readonly string[], flags: Flags): Promise<void> {
  const machine = `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? process.arch}`;
  const parts: Record<string, object> = {};
  const lines = [machine];
  for (const part of chosen.length > 0 ? chosen : PARTS) {
    console.error(`Measuring ${part}...`);
    const finding = await find(part, flags);
    parts[part] = finding.figures;
    lines.push(...finding.lines);
  }
  print(flags, { machine, parts }, () => lines.join('\n'));
}

await new Command('npm run bench --')
  .addArgument(new Argument('[parts...]', 'what to measure; all by default').choices(PARTS))
  .option('--rounds <count>', 'how often to time each; the median is reported', wholeNumber(1, 99), 3)
  .option('--against <folder>', 'another checkout, built, with which `trying` takes turns', builtCheckout)
  .addOption(jsonOption())
  .action(bench)
  .parseAsync();
