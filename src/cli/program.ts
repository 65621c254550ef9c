/** The `stardeck` command: its subcommands, and the one place where a failure becomes a message and an exit code. */
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError } from '../core/input-error.ts';
import { addBotCommand, addEnvCommand, addProtocolCommand } from './bot/command.ts';
import { addCardsCommand } from './cards/command.ts';
import { GAMES } from './games.ts';
import { printJson } from './output.ts';
import { addPruneCommand, addResetPasswordCommand, addServeCommand } from './serve.ts';
import { addSimCommand, addWorkerCommand } from './sim/command.ts';

/** Each imports what is heavy inside its action, so that no command pays for loading another. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  // One a line, in the order of the help.
  addServeCommand,
  addPruneCommand,
  addResetPasswordCommand,
  addSimCommand,
  addWorkerCommand,
  addEnvCommand,
  addBotCommand,
  addProtocolCommand,
  addCardsCommand,
  ...Object.values(GAMES).flatMap(({ commands }) => commands),
];

function createProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('stardeck').description(description).version(version).exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}

export async function run(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    process.exitCode ||= 1;
    // Commander has written its own message. Anything but bad input is our fault, and keeps its stack.
    if (error instanceof InputError) console.error(`error: ${error.message}`);
    else if (!(error instanceof CommanderError)) console.error(error);
    if (args.includes('--json')) printJson({ error: messageOf(error) });
  }
}

function messageOf(error: unknown): string {
  if (error instanceof CommanderError && error.code === 'commander.help') return 'A command is missing.';
  return error instanceof Error ? error.message.replace(/^error: /, '') : String(error);
}
