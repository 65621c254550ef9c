/** `npm run train`: learns each game's evaluation from self-play, and writes its weights into the source. */
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { Command } from 'commander';
import type { Weights } from '../src/bots/network.ts';
import { wholeNumber } from '../src/cli/flags.ts';
import { generationsOf } from './learning/generations.ts';
import { selfPlay } from './learning/self-play.ts';
import { subjectIds, subjectNamed } from './learning/subjects.ts';
import { crewOf } from './learning/threads.ts';
import { runScript } from './run-script.ts';

export default selfPlay;

interface Flags {
  readonly seed: string;
  readonly threads: number;
  readonly generations?: number;
}

function sourceOf({ bias, output, features }: Weights): string {
  return [
    '/** Written by `npm run train`. See src/bots/network.ts for what the numbers are. */',
    'export const weights = {',
    `  bias: [${bias}],`,
    `  output: [${output}],`,
    '  features: {',
    ...Object.entries(features).map(([name, row]) => `    '${name}': [${row}],`),
    '  },',
    '};\n',
  ].join('\n');
}

async function train(games: string[], flags: Flags): Promise<void> {
  const subjects = (games.length > 0 ? games : subjectIds).map(subjectNamed);
  const crew = crewOf(import.meta.url, selfPlay, flags.threads);
  for (const given of subjects) {
    const subject = { ...given, generations: flags.generations ?? given.generations };
    const file = new URL(`../src/${subject.game.id}/strategy/weights.ts`, import.meta.url);
    for await (const { generation, weights, error } of generationsOf(subject, flags.seed, crew)) {
      const minutes = (performance.now() / 60_000).toFixed(1);
      const progress = `generation ${generation} of ${subject.generations}`;
      console.log(`${subject.game.title}: ${progress}, squared error ${error.toFixed(4)}, ${minutes} minutes`);
      writeFileSync(file, sourceOf(weights));
    }
  }
  await crew.close();
  const { user, system } = process.cpuUsage();
  console.log(`It took ${((user + system) / 6e7).toFixed(1)} minutes of processor time.`);
}

if (isMainThread) {
  await runScript(
    new Command('npm run train --')
      .argument('[games...]', `${subjectIds.join(' or ')}; both by default`)
      .option('--seed <text>', 'the same seed gives the same weights, on any number of threads', 'stardeck')
      .option('--threads <count>', 'how many threads play', wholeNumber(1, 256), availableParallelism())
      .option('--generations <count>', 'a shorter or longer training', wholeNumber(1, 10_000))
      .action(train),
  );
}
