/** `npm run match-ups`: how far the bots' match-ups are from those of people at tournaments. */
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { playOut } from '../src/core/playout.ts';
import { percent } from '../src/sim/rate.ts';
import { unlimitedGame } from '../src/table/games/unlimited.ts';
import { tournamentDeck } from './learning/decks.ts';
import { crewOf } from './learning/threads.ts';
import { sharedFolder } from './reference.ts';
import { runScript } from './run-script.ts';

interface MatchUp {
  readonly a: string;
  readonly b: string;
  readonly winsA: number;
  readonly games: number;
}

interface Flags {
  readonly games: number;
  readonly seed: string;
  readonly threads: number;
}

/** The first deck's share of the games, with `normal` on both sides. */
export default async function playMatchUp({ a, b, flags }: MatchUp & { flags: Flags }): Promise<number> {
  const { rules, bots } = unlimitedGame;
  const seated = [a, b].flatMap(() => bots.normal ?? []);
  let wins = 0;
  for (let game = 0; game < flags.games; game++) {
    const state = rules.start({ decks: [a, b].map(tournamentDeck), first: game % 2 });
    const { winners } = playOut(rules, state, seated, `${flags.seed} ${game >> 1}`);
    wins += winners.length === 0 ? 0.5 : Number(winners.includes(0));
  }
  return wins / flags.games;
}

const mean = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** Spearman's, with each match-up counted from both of its sides, so that which deck is named first is of no account. */
function rankCorrelation(ours: readonly number[], theirs: readonly number[]): number {
  const ranksOf = (rates: readonly number[]): number[] => {
    const both = rates.flatMap((rate) => [rate - 0.5, 0.5 - rate]);
    return both.map((edge) => mean(both.map((other) => Math.sign(edge - other))));
  };
  const [x, y] = [ranksOf(ours), ranksOf(theirs)];
  const product = (one: number[], other: number[]): number => mean(one.map((rank, i) => rank * (other[i] ?? 0)));
  return product(x, y) / Math.sqrt(product(x, x) * product(y, y));
}

async function compare(flags: Flags): Promise<void> {
  const folder = sharedFolder('reference/unlimited');
  if (!folder) return;
  const { matchUps }: { matchUps: MatchUp[] } = JSON.parse(readFileSync(join(folder, 'matchups.json'), 'utf8'));
  const crew = crewOf(import.meta.url, playMatchUp, flags.threads);
  const bots = await crew.run(matchUps.map((matchUp) => ({ ...matchUp, flags })));
  await crew.close();
  const people = matchUps.map(({ winsA, games }) => winsA / games);
  for (const [i, { a, b }] of matchUps.entries())
    console.log(`${a} against ${b}: people ${percent(people[i] ?? 0)}, bots ${percent(bots[i] ?? 0)}`);
  const errorOf = (guess: (i: number) => number): string =>
    (100 * mean(people.map((rate, i) => Math.abs(rate - guess(i))))).toFixed(1);
  console.log(`The bots err by ${errorOf((i) => bots[i] ?? 0)} points, and guessing 50% by ${errorOf(() => 0.5)}.`);
  console.log(`The rank correlation is ${rankCorrelation(bots, people).toFixed(2)}.`);
}

if (isMainThread) {
  await runScript(
    new Command('npm run match-ups --')
      .option('--games <count>', 'in each match-up', wholeNumber(2, 1e6), 300)
      .option('--seed <text>', 'the same seed gives the same games', 'match-ups')
      .option('--threads <count>', 'how many threads play', wholeNumber(1, 256), availableParallelism())
      .action(compare),
  );
}
