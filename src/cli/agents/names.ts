/** How agents are named on the command line. */
import { InvalidArgumentError, Option } from 'commander';
import { USUAL_AGENT_SECONDS } from '../../agents/consult.ts';
import { decimalNumber } from '../flags.ts';

export const EXEC = 'exec:';

/** A command or the path of a module, and not a built-in bot. */
export const isAgent = (name: string): boolean => name.startsWith(EXEC) || /[\\/]|\.[cm]?[jt]s$|\.py$/.test(name);

/** `./Mine.mjs, Easy` as `['./Mine.mjs', 'easy']`. A comma inside a command's quotes belongs to the command. */
export function botList(text: string): string[] {
  const names = [...`${text},`.matchAll(/(\s*exec:(?:"[^"]*"|'[^']*'|[^,])*|[^,]*),/g)].map(([, name = '']) =>
    name.trim(),
  );
  if (names.includes('')) throw new InvalidArgumentError('It must be one name, or several with commas between them.');
  return names.map((name) => (isAgent(name) ? name : name.toLowerCase()));
}

export const agentSecondsOption = (): Option =>
  new Option('--agent-seconds <seconds>', 'an agent that takes longer over one answer loses the game')
    .argParser(decimalNumber(0.01, 86_400))
    .default(USUAL_AGENT_SECONDS);
