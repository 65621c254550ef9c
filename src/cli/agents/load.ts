/** Makes an agent of a name on the command line. */
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Agent } from '../../agents/types.ts';
import { InputError } from '../../core/input-error.ts';
import { EXEC } from './names.ts';
import { type ProcessWatch, ProgramAgent } from './program-agent.ts';

export interface LoadedAgent {
  /** A program knows a game by `id`, or else by a running number. */
  forGame(id?: string): Agent;
  afterGame?(): void;
  /** Ends a program's input, so that it can save its work and stop. */
  dismiss?(): void;
}

async function importAgent(path: string): Promise<Agent> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new InputError(`${path}: There is no such file.`);
  if (path.endsWith('.py')) throw new InputError(`${path}: Name a program with its command: "exec:python3 ${path}".`);
  const module = await import(pathToFileURL(resolve(path)).href).catch((error: unknown) => {
    throw new InputError(`${path}: It cannot be loaded. ${String(error)}`);
  });
  if (typeof module.default === 'function') return module.default;
  throw new InputError(`${path}: Its default export must be a function, such as (turn) => turn.options[0].`);
}

/** Throws `InputError`. */
export async function loadAgent(name: string, watch: ProcessWatch): Promise<LoadedAgent> {
  if (name.startsWith(EXEC)) {
    const command = name.slice(EXEC.length).trim();
    if (command === '') throw new InputError(`"${EXEC}" needs a command, as in "${EXEC}python3 mine.py".`);
    return new ProgramAgent(command, watch);
  }
  const agent = await importAgent(name);
  return { forGame: () => agent };
}
