import type { Command } from 'commander';
import { InputError } from '../src/core/input-error.ts';

/** Bad input gets a message; anything else keeps its stack. */
export async function runScript(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
