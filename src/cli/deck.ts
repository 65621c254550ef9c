import { type Command, InvalidArgumentError, Option } from 'commander';
import { isDay } from '../unlimited/decks/days.ts';
import { FORMAT_IDS } from '../unlimited/decks/formats.ts';
import type { DeckFlags } from './deck-report.ts';
import { jsonOption } from './output.ts';

function oneOf(choices: readonly string[]): (text: string) => string {
  return (text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`It must be one of ${choices.join(', ')}.`);
  };
}

function day(text: string): string {
  if (isDay(text)) return text;
  throw new InvalidArgumentError('It must be a day of the calendar, written as 2026-11-08.');
}

export function addDeckCommand(program: Command): void {
  program
    .command('deck')
    .description('read an Unlimited deck list, check that it is legal, or convert it')
    .argument('<file>', 'a deck file in any form, - for standard input, a link, or the name of a starter deck')
    .addOption(new Option('--format <name>', FORMAT_IDS.join(', ')).argParser(oneOf(FORMAT_IDS)).default('premier'))
    .option('--on <date>', 'the day to judge it on, as 2026-11-08 (default: today)', day)
    .option('--to <form>', 'print it as swudb JSON or melee text', oneOf(['swudb', 'melee']))
    .addOption(jsonOption())
    .addHelpText('after', '\nExit code: 0 legal, 1 illegal, 2 unreadable.')
    .exitOverride((error) => {
      // A mistyped flag must not pass for an illegal deck.
      if (error.exitCode !== 0) process.exitCode = 2;
      throw error;
    })
    .action(async (file: string, flags: DeckFlags) => {
      process.exitCode = await (await import('./deck-report.ts')).reportDeck(file, flags);
    });
}
