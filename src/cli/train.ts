/** `stardeck train`: the bots study a player's own decks. */
import type { Command } from 'commander';
import { decimalNumber } from './flags.ts';
import { jsonOption, type OutputFlags } from './output.ts';
import { type LaneFlags, threadsOption } from './sim/simulate.ts';

export interface TrainFlags extends OutputFlags, LaneFlags {
  readonly minutes: number;
  readonly out: string;
  readonly weights?: string;
  readonly seed: string;
}

export function addTrainCommand(program: Command): void {
  program
    .command('train')
    .description('have the bots of Unlimited study some decks, for `sim --weights`')
    .argument('<decks...>', 'deck files, starter decks or folders of deck files; they all play each other')
    .option('--minutes <time>', 'how long to train', decimalNumber(0.01, 100_000), 10)
    .requiredOption('--out <file>', 'where to write the weights, after each round')
    .option('--weights <file>', 'go on from these weights (default: those that come with Stardeck)')
    .option('--seed <text>', 'another seed plays other games', 'study')
    .addOption(threadsOption())
    .option('--database-url <url>', 'leave the work to the `stardeck worker` processes of this PostgreSQL database')
    .addOption(jsonOption())
    .action(async (decks: string[], flags: TrainFlags) => (await import('./study-decks.ts')).studyDecks(decks, flags));
}
