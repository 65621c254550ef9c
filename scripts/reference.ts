/** What the checks against the reference material share. That material is not part of the repository. */
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError } from '../src/core/input-error.ts';

/** A folder of the Unlimited reference; without it, says that the check is skipped. */
export function referenceFolder(name: 'cases' | 'cards'): string | undefined {
  const folder = fileURLToPath(new URL(`../../shared/reference/unlimited/${name}`, import.meta.url));
  if (existsSync(folder)) return folder;
  console.log(`Skipped: there is no ../shared/reference/unlimited/${name}.`);
  return undefined;
}

export async function runScript(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
