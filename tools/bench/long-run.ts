/** One long simulation on two of the workers that `stardeck sim` uses: whether memory grows, and what a second thread adds. */
import { Piscina } from 'piscina';
import { built } from './built.ts';
import { decksNamed, STARTERS } from './workloads.ts';

const WORKER = new URL('../../dist/cli/sim/worker.js', import.meta.url).href;
const PROBE = new URL('heap-probe.mjs', import.meta.url).href;
const EARLY_GAMES = 10_000;
const ALL_GAMES = 100_000;
const LEG_GAMES = 3000;
const LEGS = 3;

export interface LongRun {
  /** After so many games: what the two threads' heaps hold, and the process's resident memory with its garbage. */
  readonly memory: readonly { readonly games: number; readonly heap: number; readonly resident: number }[];
  /** Games a second by the clock. */
  readonly legs: readonly { readonly oneThread: number; readonly twoThreads: number }[];
}

export async function longRun(): Promise<LongRun> {
  const { runSimulation } = await built('sim/run');
  const plans = [{ decks: await decksNamed(STARTERS), bots: ['random', 'random'] }];
  const pool = new Piscina({ filename: WORKER, minThreads: 2, maxThreads: 2 });
  const lanes = { batchMilliseconds: 100, play: (task: unknown) => pool.run(task) };
  const control = { signal: new AbortController().signal, onProgress() {} };
  let played = 0;
  const gamesPerSecond = async (games: number, count: number): Promise<number> => {
    const simulation = { game: 'unlimited', sides: 2, plans, games, seed: `bench:${played}` } as const;
    const { seconds, tallies } = await runSimulation(simulation, { ...lanes, count }, control);
    if (tallies.some(({ errors }) => errors > 0)) throw new Error('A game of the long run failed');
    played += games;
    return games / seconds;
  };
  const memoryAfter = async (games: number): Promise<LongRun['memory'][number]> => {
    await gamesPerSecond(games - played, 2);
    const resident = process.memoryUsage.rss();
    // A thread takes one task at a time, so each gets one.
    const [first, second] = await Promise.all([0, 1].map(() => pool.run(null, { filename: PROBE })));
    return { games, heap: first + second, resident };
  };
  const early = await memoryAfter(EARLY_GAMES);
  await gamesPerSecond(ALL_GAMES / 2 - played, 2);
  const legs = [];
  while (legs.length < LEGS)
    legs.push({ oneThread: await gamesPerSecond(LEG_GAMES, 1), twoThreads: await gamesPerSecond(2 * LEG_GAMES, 2) });
  const late = await memoryAfter(ALL_GAMES);
  await pool.destroy();
  return { memory: [early, late], legs };
}
