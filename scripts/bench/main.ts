/** `npm run bench`: the built engines beside the yardstick, on one thread. docs/performance.md gives the method. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../../src/cli/flags.ts';
import { jsonOption, type OutputFlags, print } from '../../src/cli/output.ts';
import { at } from '../../src/core/at.ts';
import { type Speed, shared, WORKLOADS } from './workloads.ts';

type Measured = Speed | { readonly skipped: string };

const YARDSTICK = shared('tools/yardstick.mjs');
const MEASURE = [...process.execArgv, '--expose-gc', fileURLToPath(new URL('measure.ts', import.meta.url))];

const runNode = <T>(...args: string[]): T => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
const median = (values: number[]): number =>
  at(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );
const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function summarize(rounds: readonly Measured[]): Measured {
  const speeds = rounds.filter((round): round is Speed => !('skipped' in round));
  if (speeds.length === 0) return at(rounds, 0);
  return {
    gamesPerSecond: Math.round(median(speeds.map((speed) => speed.gamesPerSecond))),
    actionsPerSecond: Math.round(median(speeds.map((speed) => speed.actionsPerSecond))),
  };
}

function speedText(speed: Measured): string {
  if ('skipped' in speed) return `skipped. ${speed.skipped.slice(0, 300)}`;
  return `${figure(speed.gamesPerSecond)} games and ${figure(speed.actionsPerSecond)} actions a second`;
}

function bench(chosen: readonly string[], flags: OutputFlags & { rounds: number }): void {
  const isChosen = (name: string): boolean => chosen.length === 0 || chosen.includes(name);
  const timed = Object.entries(WORKLOADS)
    .filter(([name]) => isChosen(name))
    .map(([name, workload]) => ({ name, ...workload, rounds: [] as Measured[] }));
  const yardsticks: Measured[] = [];
  for (let round = 1; round <= flags.rounds; round++) {
    console.error(`Round ${round} of ${flags.rounds}...`);
    yardsticks.push(
      existsSync(YARDSTICK) ? runNode(YARDSTICK) : { skipped: 'There is no ../shared/tools/yardstick.mjs.' },
    );
    for (const { name, rounds } of timed) rounds.push(runNode(...MEASURE, name));
  }
  const yardstick = summarize(yardsticks);
  const lines = [`Yardstick: ${speedText(yardstick)}`];
  const workloads: Record<string, Measured & { shareOfYardstick?: number; timesPeer?: number }> = {};
  for (const { name, title, peer, rounds } of timed) {
    const speed = summarize(rounds);
    workloads[name] = speed;
    lines.push(`${title}: ${speedText(speed)}`);
    if (!peer || 'skipped' in speed || 'skipped' in yardstick) continue;
    const share = speed[peer.measure] / yardstick[peer.measure];
    workloads[name] = { ...speed, shareOfYardstick: share, timesPeer: share * peer.share };
    const unit = peer.measure === 'gamesPerSecond' ? 'games' : 'actions';
    lines.push(
      `  1/${figure(1 / share)} of the yardstick's ${unit}, so ${figure(share * peer.share)} times ${peer.name}`,
    );
  }
  const liveGameBytes = isChosen('memory') ? Math.round(runNode<number>(...MEASURE, 'memory')) : undefined;
  if (liveGameBytes !== undefined)
    lines.push(`A live game of Unlimited, at its end: ${figure(liveGameBytes / 1000)} KB`);
  const machine = `Node ${process.versions.node}, ${cpus()[0]?.model ?? process.arch}`;
  print(flags, { machine, yardstick, workloads, liveGameBytes }, () => [machine, ...lines].join('\n'));
}

new Command('npm run bench --')
  .addArgument(new Argument('[only...]', 'what to measure').choices([...Object.keys(WORKLOADS), 'memory']))
  .option('--rounds <count>', 'how often to time each; the median is reported', wholeNumber(1, 99), 3)
  .addOption(jsonOption())
  .action(bench)
  .parse();
