import { type Command, Option } from 'commander';
import { InputError } from '../../core/input-error.ts';
import { MULTIPLAYER_FORMATS, type MultiplayerFormat } from '../../unlimited/rules/rulesets.ts';
import { type SimFlags, withSimFlags } from './simulate.ts';

export interface UnlimitedFlags extends SimFlags {
  readonly cards?: boolean;
  readonly format?: MultiplayerFormat;
}

async function simulateUnlimited(
  a: string,
  b: string | undefined,
  more: string[],
  flags: UnlimitedFlags,
): Promise<void> {
  const names = b === undefined ? [a] : [a, b, ...more];
  if (flags.format) return (await import('./multiplayer.ts')).simulateTable(names, flags.format, flags);
  if (more.length > 0)
    throw new InputError(`For ${names.length} decks at one table, give --format ${MULTIPLAYER_FORMATS.join(' or ')}.`);
  return (await import('./compare-decks.ts')).compareDecks(a, b, flags);
}

export function addUnlimitedSim(sim: Command): void {
  const format = new Option('--format <name>', 'seat all the decks at one table, in every order in turn');
  const command = sim
    .command('unlimited')
    .description('Star Wars: Unlimited: a deck against a deck or a folder of them, a folder against itself, or a table')
    .argument('<A>', 'a deck file, a starter deck such as sor-luke-skywalker, or a folder of deck files')
    .argument('[B]', 'its opponent or a folder of opponents; without it, the decks in folder A all meet')
    .argument('[others...]', 'with --format, a third and a fourth deck')
    .addOption(format.choices(MULTIPLAYER_FORMATS))
    .option('--cards', 'also show how often each card is played, and what drawing it is worth; with --csv, only that');
  withSimFlags(command, 'normal').action(simulateUnlimited);
}
