/** `npm run soak`: many random games against the invariants, shared among processes. */

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { nameList, wholeNumber } from '../src/cli/flags.ts';
import { Random } from '../src/core/random.ts';
import { MULTIPLAYER_FORMATS, type MultiplayerFormat } from '../src/unlimited/rules/rulesets.ts';
import type { Unlimited } from '../src/unlimited/unlimited.ts';
import { runScript } from './run-script.ts';
import { realmsSubject } from './soak/realms-subject.ts';
import { shrinkToCase } from './soak/shrink.ts';
import { emptyTally, type Fault, kindOf, soakGame } from './soak/soak.ts';
import { BrokenInvariant, type Subject } from './soak/subject.ts';
import { unlimitedSubject } from './soak/unlimited-subject.ts';

const FOLDER = 'soak-failures';
/** Of each kind of fault, each process shows and shrinks this many. */
const SHOWN = 2;

interface Flags {
  readonly game: 'unlimited' | 'realms';
  readonly games: number;
  readonly sets?: string[];
  readonly formats?: MultiplayerFormat[];
  readonly seed: string;
  readonly only?: number;
  readonly costlyEvery: number;
  readonly compareEvery: number;
  readonly perSetup: number;
  readonly processes: number;
  readonly lane?: number;
}

interface Outcome {
  readonly games: number;
  readonly cpuSeconds: number;
  readonly costly: number;
  readonly compared: number;
  readonly limited: number;
  readonly played: readonly string[];
  readonly faults: readonly string[];
}

const subjectOf = ({ game, sets, formats }: Flags): Subject =>
  game === 'realms' ? realmsSubject : unlimitedSubject(sets, formats);

function showFault(subject: Subject, fault: Fault, number: number): void {
  const { error, seed } = fault;
  const what = error instanceof BrokenInvariant ? error.message : error.stack?.split('\n').slice(0, 7).join('\n');
  console.log(`\nGame ${number} (again: --only ${number}), step ${fault.script.length}: ${what}`);
  const shrunk =
    subject.game.id === 'unlimited' && shrinkToCase(subject as Subject<Unlimited>, fault as Fault<Unlimited>);
  if (!shrunk) return;
  const file = `${FOLDER}/${seed.replace(/\W+/g, '-')}.jsonl`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, `${JSON.stringify(shrunk)}\n`);
  console.log(`  As a case of ${shrunk.steps.length} step(s): ${file}`);
}

function playLane(flags: Flags, lane: number, lanes: number): Outcome {
  const { only, games, costlyEvery, compareEvery, perSetup } = flags;
  const subject = subjectOf(flags);
  const tally = emptyTally();
  const faults: string[] = [];
  const [from, to] = only === undefined ? [0, games] : [only, only + 1];
  for (let series = Math.floor(from / perSetup) + lane; series * perSetup < to; series += lanes) {
    const setup = subject.setup(Random.from(`${flags.seed} set-up ${series}`));
    for (let number = Math.max(from, series * perSetup); number < Math.min(to, (series + 1) * perSetup); number++) {
      const isCostly = only !== undefined || number % costlyEvery === 0;
      const isCompared = isCostly || number % compareEvery === 0;
      const fault = soakGame(
        subject,
        `${flags.seed}-${number}`,
        tally,
        isCostly ? 'costly' : 'cheap',
        setup,
        isCompared,
      );
      if (!fault) continue;
      const kind = kindOf(fault.error);
      if (faults.filter((other) => other === kind).length < SHOWN) showFault(subject, fault, number);
      faults.push(kind);
    }
  }
  const { user, system } = process.cpuUsage();
  return { ...tally, cpuSeconds: Math.round((user + system) / 1e6), played: [...tally.played], faults };
}

async function playInProcess(lane: number): Promise<Outcome> {
  const child = fork(new URL(import.meta.url), [...process.argv.slice(2), '--lane', `${lane}`]);
  let outcome: Outcome | undefined;
  child.on('message', (message: Outcome) => {
    outcome = message;
  });
  await once(child, 'close');
  if (!outcome) throw new Error(`Process ${lane} ended without a result`);
  return outcome;
}

async function run(flags: Flags): Promise<void> {
  if (flags.lane !== undefined) return void process.send?.(playLane(flags, flags.lane, flags.processes));
  const { cards } = subjectOf(flags);
  const began = performance.now();
  const outcomes =
    flags.only !== undefined || flags.processes === 1
      ? [playLane(flags, 0, 1)]
      : await Promise.all(Array.from({ length: flags.processes }, (_, lane) => playInProcess(lane)));
  const total = (field: 'games' | 'costly' | 'compared' | 'limited' | 'cpuSeconds'): string =>
    outcomes.reduce((sum, outcome) => sum + outcome[field], 0).toLocaleString('en');
  const seconds = Math.round((performance.now() - began) / 1000);
  const faults = outcomes.flatMap((outcome) => outcome.faults);
  const played = new Set(outcomes.flatMap((outcome) => outcome.played));
  const unplayed = cards.filter((id) => !played.has(id));
  console.log(
    `\n${total('games')} games in ${seconds} s (${total('cpuSeconds')} s of CPU), ${total('costly')} with the costly invariants.`,
  );
  console.log(`${total('compared')} were compared with the same game refreshed always.`);
  console.log(`${total('limited')} were drawn by a limit. ${faults.length} broke an invariant.`);
  for (const kind of new Set(faults)) console.log(`  ${faults.filter((other) => other === kind).length} × ${kind}`);
  const names = unplayed.length > 0 && unplayed.length <= 40 ? `: ${unplayed.join(', ')}` : '';
  if (cards.length > 0) console.log(`${unplayed.length} of ${cards.length} cards were never played${names}.`);
  if (faults.length > 0) process.exitCode = 1;
}

await runScript(
  new Command('npm run soak --')
    .addOption(new Option('--game <id>', 'which game').choices(['unlimited', 'realms']).default('unlimited'))
    .option('--games <n>', 'how many games', wholeNumber(1, 1e9), 20_000)
    .option('--sets <codes>', "the sets that Unlimited's decks are drawn from; all by default", nameList)
    .addOption(
      new Option('--formats <names...>', 'play Unlimited with three and four seats').choices(MULTIPLAYER_FORMATS),
    )
    .option('--seed <text>', 'the seed of the run', '1')
    .option('--only <n>', 'play just this game of the run, with every invariant', wholeNumber(0, 1e9))
    .option('--costly-every <n>', 'check the costly invariants on one game in n', wholeNumber(1, 1e9), 2000)
    .option('--compare-every <n>', 'play one game in n again without skipping refreshes', wholeNumber(1, 1e9), 10)
    .option('--per-setup <n>', 'how many games are played with each pair of decks', wholeNumber(1, 1e9), 10)
    .option('--processes <n>', 'how many to share the games among', wholeNumber(1, 256), availableParallelism())
    .addOption(new Option('--lane <n>').argParser(Number).hideHelp())
    .action(run),
);
