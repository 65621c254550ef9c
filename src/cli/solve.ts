/** `stardeck solve`: finds a line that wins an Unlimited position in this phase. */
import type { Command } from 'commander';
import { InputError } from '../core/input-error.ts';
import { plainText } from '../core/text.ts';
import type { Solution } from '../table/winning-line.ts';
import { decimalNumber } from './flags.ts';
import { readInputFile } from './input-file.ts';
import { jsonOption, type OutputFlags, print } from './output.ts';

const LARGEST_FILE = 16 * 1024 * 1024;
/** About a minute, on a board of any size. */
const WORK = 600_000_000;

interface SolveFlags extends OutputFlags {
  readonly effort: number;
  readonly only?: string;
}

function solutionText({ outcome, line, restsOnChance, tries }: Solution, seat: number): string {
  const [player, tried] = [`Player ${seat + 1}`, `${tries.toLocaleString('en')} moves`];
  if (outcome === 'none') return `${player} cannot be sure of winning in this phase. Every line was tried: ${tried}.`;
  if (outcome === 'budget')
    return `The budget ran out after ${tried}, with no win found for ${player}. Raise --effort to look further.`;
  const steps = line.map(({ label, move, seat: by }, i) => {
    const number = move === line[i - 1]?.move ? '' : `${move + 1}.`;
    return `${number.padStart(3)} ${number ? '' : '  '}${by === seat ? '' : `Player ${by + 1}: `}${plainText(label)}`;
  });
  const how = restsOnChance ? 'if a shuffle or a random pick falls out as it did here' : 'against any answer';
  return [`${player} wins in this phase, ${how}:`, ...steps].join('\n');
}

async function solve(file: string, flags: SolveFlags): Promise<void> {
  const { decodeText } = await import('../core/decode-text.ts');
  const { unlimitedGame } = await import('../table/games/unlimited.ts');
  const { winningLine } = await import('../table/winning-line.ts');
  const { positionsInFile } = await import('../unlimited/check/positions-in-file.ts');
  const { loadPosition } = await import('../unlimited/positions/load-position.ts');
  try {
    const starts = positionsInFile(decodeText(await readInputFile(file, LARGEST_FILE))).filter(({ id }) => id);
    const [start, another] = starts.filter(({ id }) => id === (flags.only ?? id));
    if (!start || another) {
      const names = starts.slice(0, 10).map(({ id }) => id);
      throw new InputError(
        `Choose one of its cases with --only: ${names.join(', ')}${starts.length > 10 ? '...' : '.'}`,
      );
    }
    const { active } = start.position;
    const solution = winningLine(unlimitedGame, loadPosition(start.position), active, flags.effort * WORK);
    const line = solution.line.map((pick) => ({ ...pick, label: plainText(pick.label) }));
    print(flags, { wins: solution.outcome === 'win', seat: active, ...solution, line }, () =>
      solutionText(solution, active),
    );
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('find a line that wins an Unlimited position in this phase')
    .argument('<file>', 'a position, or a case, whose start is taken; - is standard input')
    .option('--only <id>', 'the case to take from a file of several')
    .option('--effort <scale>', 'scales the budget, which is about a minute', decimalNumber(0.0001, 100), 1)
    .addOption(jsonOption())
    .action(solve);
}
