/** `npm run ladder`: each bot against weaker ones. Every deal is played twice, with the seats swapped. */
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { Command } from 'commander';
import { decimalNumber, nameList, wholeNumber } from '../src/cli/flags.ts';
import type { Bot } from '../src/core/decision.ts';
import { playOut } from '../src/core/playout.ts';
import { intervalText, percent, scoreOf } from '../src/sim/rate.ts';
import { botOf, type GameId, gameIds, loadGame } from '../src/table/games.ts';
import { gamesNamed, subjects } from './learning/subjects.ts';
import { crewOf, runsOf } from './learning/threads.ts';
import { releasedBots } from './released/bots.ts';
import { runScript } from './run-script.ts';

interface Rung {
  readonly game: GameId;
  readonly upper: string;
  readonly lower: string;
  readonly games: number;
  readonly goal: number;
}

const RUNGS: readonly Rung[] = [
  { game: 'unlimited', upper: 'normal', lower: 'released-normal', games: 1000, goal: 0.65 },
  { game: 'unlimited', upper: 'normal', lower: 'easy', games: 1000, goal: 0.85 },
  { game: 'realms', upper: 'normal', lower: 'released-normal', games: 1000, goal: 0.55 },
  { game: 'realms', upper: 'normal', lower: 'easy', games: 1000, goal: 0.8 },
  { game: 'unlimited', upper: 'hard', lower: 'released-hard', games: 200, goal: 0.65 },
  { game: 'unlimited', upper: 'hard', lower: 'normal', games: 200, goal: 0.6 },
  { game: 'realms', upper: 'hard', lower: 'normal', games: 200, goal: 0.55 },
];

interface Flags {
  readonly seed: string;
  readonly threads: number;
  readonly effort: number;
  readonly games?: number;
  readonly only?: readonly string[];
}

interface Task {
  readonly rung: Rung;
  readonly flags: Flags;
  readonly games: readonly number[];
}

/** The upper bot's wins, and how many milliseconds each bot thought. */
type Tally = [wins: number, upper: number, lower: number];

export default async function playGames({ rung, flags, games }: Task): Promise<Tally> {
  const game = await loadGame(rung.game);
  const tally: Tally = [0, 0, 0];
  const timed = (name: string, place: 1 | 2): Bot => {
    const whole = releasedBots[rung.game][name] ?? botOf(game, name);
    const bot = whole.withEffort?.(flags.effort) ?? whole;
    const choose: Bot['choose'] = (decision, random) => {
      const began = performance.now();
      const option = bot.choose(decision, random);
      tally[place] += performance.now() - began;
      return option;
    };
    return { looksAhead: bot.looksAhead, choose };
  };
  const bots = [timed(rung.upper, 1), timed(rung.lower, 2)];
  for (const number of games) {
    const [pair, seat] = [number >> 1, number & 1];
    const state = game.rules.start(subjects[rung.game].ladderSetup(pair));
    const { winners } = playOut(game.rules, state, seat === 0 ? bots : bots.toReversed(), `${flags.seed} ${pair}`);
    if (winners.includes(seat)) tally[0]++;
  }
  return tally;
}

async function climb(names: string[], flags: Flags): Promise<void> {
  const crew = crewOf(import.meta.url, playGames, flags.threads);
  const [upper, lower] = flags.only ?? [];
  for (const rung of RUNGS) {
    if (
      !gamesNamed(names).includes(rung.game) ||
      rung.upper !== (upper ?? rung.upper) ||
      rung.lower !== (lower ?? rung.lower)
    )
      continue;
    const count = flags.games ?? rung.games;
    const tallies = await crew.run(runsOf(count, 10).map((games) => ({ rung, flags, games })));
    const total = (place: 0 | 1 | 2): number => tallies.reduce((sum, tally) => sum + tally[place], 0);
    const score = scoreOf(total(0), count);
    const verdict = `${score.rate >= rung.goal ? 'meets' : 'MISSES'} the goal of ${percent(rung.goal)}`;
    const result = `${percent(score.rate)} of ${count} games (${intervalText(score)})`;
    const cost = `thinking ${(total(1) / total(2)).toFixed(2)} times as long`;
    console.log(`${rung.game}: ${rung.upper} beats ${rung.lower} in ${result}, ${cost}; ${verdict}.`);
    if (score.rate < rung.goal) process.exitCode = 1;
  }
  await crew.close();
}

if (isMainThread) {
  await runScript(
    new Command('npm run ladder --')
      .argument('[games...]', `${gameIds.join(' or ')}; both by default`)
      .option('--only <bots>', 'the upper bot, or both bots, as hard,normal', nameList)
      .option('--games <count>', 'in place of 1,000 for normal and 200 for hard', wholeNumber(2, 1e6))
      .option('--effort <scale>', "hard's effort", decimalNumber(0.001, 100), 0.1)
      .option('--seed <text>', 'the same seed gives the same games', 'ladder')
      .option('--threads <count>', 'how many threads play', wholeNumber(1, 256), availableParallelism())
      .action(climb),
  );
}
