/** `npm run puzzles`: drops the puzzles that the rules no longer bear out, and goes on finding more. */
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { decimalNumber, wholeNumber } from '../src/cli/flags.ts';
import { counted } from '../src/core/text.ts';
import { triesToProve, winsByAttacking } from '../src/unlimited/puzzles/proof.ts';
import { newTree, openPuzzle, type Puzzle, readPuzzles, writePuzzles } from '../src/unlimited/puzzles/puzzle.ts';
import { IDS_A_GAME, puzzlesInGame } from './puzzles/find.ts';
import { runScript } from './run-script.ts';

interface Flags {
  readonly count: number;
  readonly minutes: number;
  readonly out: string;
  readonly explore?: boolean;
}

const SHIPPED = fileURLToPath(new URL('../src/web/unlimited/puzzles/shipped.bin', import.meta.url));

function holds(puzzle: Puzzle, isThorough: boolean | undefined): boolean {
  if (triesToProve(puzzle) === undefined) return false;
  const start = openPuzzle(puzzle.position);
  return !isThorough || (newTree().outlook(start).lines === puzzle.lines && !winsByAttacking(start));
}

/** The file is written after each find, so a run that is stopped loses nothing. */
function makePuzzles({ count, minutes, out, explore }: Flags): void {
  const before = existsSync(out) ? readPuzzles(readFileSync(out)) : [];
  const kept = before.filter((puzzle) => holds(puzzle, explore));
  const found: Puzzle[] = [];
  const save = (): void => {
    writeFileSync(`${out}.partial`, writePuzzles([...kept, ...found]));
    renameSync(`${out}.partial`, out);
  };
  save();
  const until = Date.now() + 60_000 * minutes;
  const first = Math.floor((before.at(-1)?.id ?? 0) / IDS_A_GAME) + 1;
  let game = first;
  for (; kept.length + found.length < count && Date.now() < until; game++) {
    const puzzles = puzzlesInGame(game);
    found.push(...puzzles);
    if (puzzles.length > 0) save();
  }
  const dropped = before.length - kept.length;
  console.log(
    `Kept ${kept.length}, dropped ${dropped}, and found ${found.length} in ${counted(game - first, 'game')}.`,
  );
}

await runScript(
  new Command('npm run puzzles --')
    .option('--count <puzzles>', 'stop when the file holds so many', wholeNumber(1, 100_000), 400)
    .option('--minutes <time>', 'or after so long', decimalNumber(0.01, 100_000), 30)
    .option('--out <file>', 'the file to add to', SHIPPED)
    .option('--explore', 'also count the winning lines of the old puzzles again')
    .action(makePuzzles),
);
