/** The lab's commands, each of which answers one question about a deck of Unlimited. */
import { type Command, Option } from 'commander';
import { decimalNumber, nameList, wholeNumber } from '../flags.ts';
import { jsonOption, type OutputFlags } from '../output.ts';
import { type LaneFlags, threadsOption } from '../sim/simulate.ts';

export interface LabFlags extends OutputFlags, LaneFlags {
  readonly minutes: number;
  readonly games?: number;
  readonly bots: readonly string[];
  readonly effort?: number;
  readonly weights?: string;
  readonly seed?: string;
}

export interface FieldFlags extends LabFlags {
  readonly cards?: boolean;
}

export interface TuneFlags extends LabFlags {
  readonly candidates?: string;
}

export interface MulliganFlags extends LabFlags {
  readonly hand?: string;
  readonly draw?: boolean;
}

const DECK = 'a deck file, a starter deck or a tournament list';
const OPPONENTS = 'decks, folders of them, or "tournament" for all the lists';
const WEIGHTED = `${OPPONENTS}; NAME=3 gives one three times the weight`;

function withLabFlags(command: Command, minutes: number): Command {
  const games = new Option(
    '--games <count>',
    'play about so many games in all, instead; a seed then repeats the answer',
  );
  const bots = new Option('--bots <name>', 'the bot that plays every deck');
  return command
    .option('--minutes <time>', 'how long to play', decimalNumber(0.001, 100_000), minutes)
    .addOption(games.argParser(wholeNumber(1, 1e9)).conflicts('minutes'))
    .addOption(bots.argParser(nameList).default(['normal'], 'normal'))
    .option('--effort <scale>', 'scales the search of hard: 0.1 is a tenth (default: 1)', decimalNumber(0.001, 100))
    .option('--weights <file>', 'normal and hard play with these weights, from `stardeck train`')
    .option('--seed <text>', 'the same seed gives the same shuffles (default: a new one)')
    .addOption(threadsOption())
    .option('--database-url <url>', 'leave the playing to the `stardeck worker` processes of this PostgreSQL database')
    .addOption(jsonOption());
}

export function addLabCommands(program: Command): void {
  const field = program
    .command('field')
    .description("a deck's expected rate against a field; without a deck, list the tournament lists")
    .argument('[deck]', `${DECK}, or a folder of decks to compare`)
    .argument('[opponents...]', `${WEIGHTED} (default: tournament)`)
    .option('--cards', 'also show how each card is doing');
  withLabFlags(field, 2).action(async (deck: string | undefined, opponents: string[], flags: FieldFlags) => {
    const { listField, testAgainstField } = await import('./field.ts');
    return deck === undefined ? listField(flags) : testAgainstField(deck, opponents, flags);
  });

  const tune = program
    .command('tune')
    .description('find the swaps that make a deck better against some opponents')
    .argument('<deck>', DECK)
    .argument('<opponents...>', WEIGHTED)
    .option('--candidates <file>', 'a list of the cards to try, in place of the sideboard');
  withLabFlags(tune, 5).action(async (deck: string, opponents: string[], flags: TuneFlags) =>
    (await import('./tune.ts')).tune(deck, opponents, flags),
  );

  const sideboard = program
    .command('sideboard')
    .description('make a sideboard plan for each opponent; they share the time')
    .argument('<deck>', DECK)
    .argument('<opponents...>', OPPONENTS);
  withLabFlags(sideboard, 10).action(async (deck: string, opponents: string[], flags: LabFlags) =>
    (await import('./tune.ts')).planSideboard(deck, opponents, flags),
  );

  const mulligan = program
    .command('mulligan')
    .description('deal an opening hand, and rate the mulligan and each choice of resources')
    .argument('<deck>', DECK)
    .argument('<opponent>', DECK)
    .option('--hand <cards>', 'the names of its cards, with semicolons between them (default: dealt by the seed)')
    .option('--draw', 'the opponent starts with the initiative');
  withLabFlags(mulligan, 2).action(async (deck: string, opponent: string, flags: MulliganFlags) =>
    (await import('./mulligan.ts')).rateHand(deck, opponent, flags),
  );
}
