import type { Command } from 'commander';
import { type SimFlags, withSimFlags } from './simulate.ts';

export interface UnlimitedFlags extends SimFlags {
  readonly cards?: boolean;
}

export function addUnlimitedSim(sim: Command): void {
  const command = sim
    .command('unlimited')
    .description('Star Wars: Unlimited: a deck against a deck or a folder of them, or a folder against itself')
    .argument('<A>', 'a deck file, a starter deck such as sor-luke-skywalker, or a folder of deck files')
    .argument('[B]', 'its opponent or a folder of opponents; without it, the decks in folder A all meet')
    .option('--cards', 'also show how often each card is played, and what drawing it is worth; with --csv, only that');
  withSimFlags(command, 'normal').action(async (a: string, b: string | undefined, flags: UnlimitedFlags) =>
    (await import('./compare-decks.ts')).compareDecks(a, b, flags),
  );
}
