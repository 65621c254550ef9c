import type { Command } from 'commander';
import { BOOSTER_SETS } from '../unlimited/limited/booster-sets.ts';
import type { PoolFlags } from './limited-report.ts';
import { jsonOption, type OutputFlags } from './output.ts';

const SET = `one of ${BOOSTER_SETS.join(', ')}`;

export function addPoolCommand(program: Command): void {
  program
    .command('pool')
    .description('open six Unlimited boosters and print the sealed pool')
    .argument('<set>', SET)
    .option('--prerelease', 'add the set’s two promotional leaders')
    .option('--seed <text>', 'the same seed opens the same packs (default: a new one, which is printed)')
    .option('--build', 'suggest a deck too')
    .addOption(jsonOption())
    .action(async (set: string, flags: PoolFlags) => (await import('./limited-report.ts')).reportPool(set, flags));
}

export function addRatingsCommand(program: Command): void {
  program
    .command('ratings')
    .description('list a set’s draftable cards by the rating that the bots learned, best first')
    .argument('<set>', SET)
    .addOption(jsonOption())
    .action(async (set: string, flags: OutputFlags) => (await import('./limited-report.ts')).reportRatings(set, flags));
}
