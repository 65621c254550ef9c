/** `npm run ladder`: each bot against the one below it. Every deal is played twice, with the seats swapped. */
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { Command } from 'commander';
import { decimalNumber, wholeNumber } from '../src/cli/flags.ts';
import { playOut } from '../src/core/playout.ts';
import { intervalText, percent, scoreOf } from '../src/sim/rate.ts';
import { botOf } from '../src/table/games.ts';
import { subjectIds, subjectNamed } from './learning/subjects.ts';
import { crewOf, runsOf } from './learning/threads.ts';
import { runScript } from './run-script.ts';

const RUNGS = [
  { game: 'unlimited', upper: 'normal', lower: 'easy', games: 1000, goal: 0.75 },
  { game: 'realms', upper: 'normal', lower: 'easy', games: 1000, goal: 0.75 },
  { game: 'unlimited', upper: 'hard', lower: 'normal', games: 200, goal: 0.65 },
  { game: 'realms', upper: 'hard', lower: 'normal', games: 200, goal: 0.55 },
];

interface Flags {
  readonly seed: string;
  readonly threads: number;
  readonly effort: number;
  readonly games?: number;
  readonly only?: string;
}

interface Task {
  readonly rung: (typeof RUNGS)[number];
  readonly flags: Flags;
  readonly games: readonly number[];
}

/** How many of the games the upper bot wins. */
export default function playGames({ rung, flags, games }: Task): number {
  const subject = subjectNamed(rung.game);
  const { rules } = subject.game;
  const bots = [rung.upper, rung.lower]
    .map((name) => botOf(subject.game, name))
    .map((bot) => bot.withEffort?.(flags.effort) ?? bot);
  return games.filter((game) => {
    const [pair, seat] = [game >> 1, game & 1];
    const state = rules.start(subject.ladderSetup(pair));
    return playOut(rules, state, seat === 0 ? bots : bots.toReversed(), `${flags.seed} ${pair}`).winners.includes(seat);
  }).length;
}

async function climb(names: string[], flags: Flags): Promise<void> {
  const ids = (names.length > 0 ? names : subjectIds).map((name) => subjectNamed(name).game.id);
  const crew = crewOf(import.meta.url, playGames, flags.threads);
  for (const rung of RUNGS.filter(({ game, upper }) => ids.includes(game) && upper === (flags.only ?? upper))) {
    const count = flags.games ?? rung.games;
    const wins = await crew.run(runsOf(count, 10).map((games) => ({ rung, flags, games })));
    const score = scoreOf(
      wins.reduce((sum, each) => sum + each, 0),
      count,
    );
    const verdict = `${score.rate >= rung.goal ? 'meets' : 'MISSES'} the goal of ${percent(rung.goal)}`;
    const result = `${percent(score.rate)} of ${count} games (${intervalText(score)})`;
    console.log(`${subjectNamed(rung.game).game.title}: ${rung.upper} beats ${rung.lower} in ${result}; ${verdict}.`);
    if (score.rate < rung.goal) process.exitCode = 1;
  }
  await crew.close();
}

if (isMainThread) {
  await runScript(
    new Command('npm run ladder --')
      .argument('[games...]', `${subjectIds.join(' or ')}; both by default`)
      .option('--only <bot>', 'normal or hard')
      .option('--games <count>', 'in place of 1,000 for normal and 200 for hard', wholeNumber(2, 1e6))
      .option('--effort <scale>', "hard's effort", decimalNumber(0.001, 100), 0.1)
      .option('--seed <text>', 'the same seed gives the same games', 'ladder')
      .option('--threads <count>', 'how many threads play', wholeNumber(1, 256), availableParallelism())
      .action(climb),
  );
}
