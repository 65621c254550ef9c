/** The commands for programmers: `bot`, `env` and `protocol`. */
import { type Command, Option } from 'commander';
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/text.ts';
import { gameIds } from '../../table/games.ts';
import { agentSecondsOption } from '../agents/names.ts';
import { wholeNumber } from '../flags.ts';
import { jsonOption, type OutputFlags, print } from '../output.ts';
import { stopOnSignal } from '../sim/simulate.ts';
import type { BotOptions } from './online-bot.ts';

async function playOnline(
  agent: string,
  flags: Omit<BotOptions, 'token'> & OutputFlags & { token?: string; deck: readonly string[] },
): Promise<void> {
  const token = flags.token?.trim();
  if (!token)
    throw new InputError(
      "Give the bot's token with --token or STARDECK_TOKEN. Add a bot on the server's Account page to get one.",
    );
  const { OnlineBot } = await import('./online-bot.ts');
  const kits = await (await import('./kit.ts')).loadKits(flags.game, flags.deck);
  const bot = new OnlineBot(agent, { ...flags, token }, kits, stopOnSignal(), (line) => console.error(line));
  await bot.run();
  const count = (outcome: string): number => bot.finished.filter((match) => match.outcome === outcome).length;
  const [wins, losses, draws] = [count('won'), count('lost'), count('drew')];
  print(
    flags,
    { wins, losses, draws, matches: bot.finished },
    () => `${counted(wins, 'win')}, ${losses} lost, ${counted(draws, 'draw')}.`,
  );
}

const repeatable = (flags: string, description: string, usual: string): Option =>
  new Option(flags, description).argParser((value, earlier: string[]) => [...earlier, value]).default([], usual);

export function addBotCommand(program: Command): void {
  program
    .command('bot')
    .description('play on a server as a bot account, with an agent of your own')
    .argument('<agent>', 'a module such as ./mine.mjs, or "exec:COMMAND"')
    .requiredOption('--server <url>', 'the address of the server’s page')
    .addOption(new Option('--token <secret>', 'the bot’s token, from the Account page').env('STARDECK_TOKEN'))
    .addOption(
      new Option('--game <name>', 'play only this game (default: both; it asks for unlimited)').choices(gameIds),
    )
    .addOption(repeatable('--deck <deck>', 'a deck for Unlimited; of several, the first legal one', 'a shipped deck'))
    .addOption(repeatable('--join <link>', 'sit at this table, or enter this event', 'none'))
    .option('--challenge <name>', 'keep asking this account or built-in bot for rated matches')
    .addOption(new Option('--seek', 'keep asking for rated matches with other bots').conflicts('challenge'))
    .option('--format <name>', 'of the matches that it asks for (default: premier, or duel)')
    .option('--matches <count>', 'stop after so many', wholeNumber(1, 1e9))
    .option('--tables <count>', 'take challenges while it plays at fewer tables than this', wholeNumber(1, 50), 2)
    .option('--no-events', 'do not join the events that allow bots')
    .addOption(agentSecondsOption())
    .addOption(jsonOption())
    .action(playOnline);
}

export function addEnvCommand(program: Command): void {
  program
    .command('env')
    .description('serve reset and step for many games at once, as lines of JSON on standard input and output')
    .action(async () => (await import('../agents/env.ts')).serveEnvironment());
}

export function addProtocolCommand(program: Command): void {
  program
    .command('protocol')
    .description('list the requests of the online protocol; with --json, print its JSON Schema')
    .addOption(jsonOption())
    .action(async (flags: OutputFlags) => {
      const { protocolSchema, protocolReference } = await import('../../protocol/schema.ts');
      print(flags, protocolSchema(), protocolReference);
    });
}
