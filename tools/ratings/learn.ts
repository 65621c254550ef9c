/** Plays, fits and saves in turn. The games are kept in a log, so a later run adds to them. */
import { appendFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../src/core/input-error.ts';
import { BOOSTER_SETS } from '../../src/unlimited/limited/booster-sets.ts';
import { type Ratings, readRatings } from '../../src/unlimited/limited/ratings.ts';
import type { Batch, Evidence } from './evidence.ts';
import { fitRatings } from './fit.ts';

interface Flags {
  readonly minutes: number;
  readonly afresh?: boolean;
  readonly file?: string | undefined;
  readonly seed: string;
}

const GAMES_A_BATCH = 48;
/** A fit costs more as the games pile up, so it waits until they have grown by this share. */
const GROWTH_A_FIT = 0.3;
const REPORTED = ['held', 'on curve', 'swing', 'held with penalty', 'penalty', 'leader opening', 'synergy'];

/** A run that was killed may have left half a line. */
function readLog(path: string): Evidence[] {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  return lines.filter((line) => line.endsWith('}}')).map((line) => JSON.parse(line));
}

/** One set a line. The file is whole at every moment. */
function save(path: string, ratings: Ratings): void {
  writeFileSync(`${path}.partial`, `${JSON.stringify(ratings).replace(/"[A-Z]{3}":\{/g, '\n$&')}\n`);
  renameSync(`${path}.partial`, path);
}

const shortened = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Math.round(100 * value) / 100 : value;

export async function learnRatings(flags: Flags, play: (batches: Batch[]) => Promise<Evidence[]>): Promise<void> {
  // This runs from a bundle in a folder beside weights/.
  const file = flags.file ?? fileURLToPath(new URL('../weights/unlimited-ratings.json', import.meta.url));
  const log = flags.file ? `${flags.file}.log` : fileURLToPath(new URL('../ratings-games.log', import.meta.url));
  if (flags.afresh) rmSync(log, { force: true });
  const evidence = readLog(log);
  const end = performance.now() + 60_000 * flags.minutes;
  const before = !flags.afresh && existsSync(file) ? readRatings(JSON.parse(readFileSync(file, 'utf8'))) : undefined;
  let ratings = before ?? fitRatings(evidence).ratings;
  // Ratings that rest on more games than the log holds are not given up for worse ones.
  const least = before?.games ?? 0;
  let fitted = evidence.length;
  for (let isLast = false; !isLast; ) {
    const seed = `${flags.seed} ${evidence.length}`;
    const batches = await play(BOOSTER_SETS.map((set) => ({ set, seed, games: GAMES_A_BATCH, ratings })));
    const lines = batches.map((batch) => JSON.stringify(batch, shortened));
    appendFileSync(log, `\n${lines.join('\n')}`);
    evidence.push(...lines.map((line) => JSON.parse(line)));
    isLast = performance.now() > end;
    if (evidence.length * GAMES_A_BATCH < least || (!isLast && evidence.length < fitted * (1 + GROWTH_A_FIT))) continue;
    const fit = fitRatings(evidence);
    ratings = fit.ratings;
    fitted = evidence.length;
    save(file, ratings);
    const marks = REPORTED.map((name) => `${name} ${fit.weights.get(name)?.toFixed(2)}`).join(', ');
    console.log(`ratings: ${ratings.games} games in all; weights: ${marks}`);
  }
  if (ratings === before) {
    const games = evidence.length * GAMES_A_BATCH;
    throw new InputError(
      `The ratings rest on ${least} games and ${log} has ${games}, so they are unchanged. Run again to add more, or use --afresh.`,
    );
  }
}
