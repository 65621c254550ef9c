/** `npm run train`: goes on training a game's network by self-play, and rewrites its file in weights/ after each round. */
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { Command } from 'commander';
import { decimalNumber, wholeNumber } from '../src/cli/flags.ts';
import { saveWeights, weightsInFile } from '../src/cli/weights-file.ts';
import { type Learnt, type Lesson, learnLesson } from '../src/sim/lesson.ts';
import { type Classrooms, roundsOf } from '../src/sim/training.ts';
import { gameIds } from '../src/table/games.ts';
import { gamesNamed, subjects } from './learning/subjects.ts';
import { crewOf } from './learning/threads.ts';
import { type Batch, type Evidence, playBatch } from './ratings/evidence.ts';
import { learnRatings } from './ratings/learn.ts';
import { runScript } from './run-script.ts';

const RATINGS = 'ratings';

const work = async (task: Lesson | Batch): Promise<Learnt | Evidence> =>
  'ratings' in task ? playBatch(task) : learnLesson(task);

export default work;

interface Flags {
  readonly minutes: number;
  readonly rate: number;
  readonly afresh?: boolean;
  readonly file?: string;
  readonly seed: string;
  readonly threads: number;
}

async function train(names: string[], flags: Flags): Promise<void> {
  const crew = crewOf(import.meta.url, work, flags.threads);
  const rooms: Classrooms = { count: flags.threads, play: async (lesson) => (await crew.run([lesson]))[0] as Learnt };
  const games = names.filter((name) => name !== RATINGS);
  for (const game of names.length > 0 && games.length === 0 ? [] : gamesNamed(games)) {
    const file = flags.file ?? fileURLToPath(new URL(`../weights/${game}.bin`, import.meta.url));
    const from = flags.afresh ? undefined : await weightsInFile(file, game);
    const training = { ...flags, game, from, setup: subjects[game].trainingSetup };
    for await (const { weights, seconds, error, agreement } of roundsOf(training, rooms)) {
      saveWeights(file, weights);
      const marks = `squared error ${error.toFixed(4)}, the policy agrees in ${(100 * agreement).toFixed(1)}%`;
      console.log(`${game}: ${weights.games} games in all, ${marks}, ${(seconds / 60).toFixed(1)} minutes`);
    }
  }
  // Last, so that they are drawn from the new network.
  if (names.length === 0 || names.includes(RATINGS))
    await learnRatings(
      { ...flags, file: games.length === 0 && names.length > 0 ? flags.file : undefined },
      (batches) => crew.run(batches) as Promise<Evidence[]>,
    );
  await crew.close();
  const { user, system } = process.cpuUsage();
  console.log(`It took ${((user + system) / 6e7).toFixed(1)} minutes of processor time.`);
}

if (isMainThread) {
  await runScript(
    new Command('npm run train --')
      .argument('[games...]', `${gameIds.join(', ')} or ${RATINGS} (of cards, for Sealed and Draft); all by default`)
      .option('--minutes <time>', 'for each game', decimalNumber(0.01, 100_000), 30)
      .option('--rate <rate>', 'the learning rate at first', decimalNumber(0.00001, 0.01), 0.001)
      .option('--afresh', 'start from nothing')
      .option('--file <path>', 'in place of the file in weights/')
      .option('--seed <text>', 'another seed plays other games', 'stardeck')
      .option('--threads <count>', 'how many threads play and learn', wholeNumber(1, 256), availableParallelism())
      .action(train),
  );
}
