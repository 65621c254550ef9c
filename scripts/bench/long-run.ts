/** One long simulation on the threads that `stardeck sim` uses: whether memory grows, and what a second thread adds. */
import { built } from './built.ts';
import { decksNamed, STARTERS } from './workloads.ts';

const EARLY_GAMES = 10_000;
const ALL_GAMES = 100_000;
const LEG_GAMES = 3000;
const LEGS = 3;

export interface LongRun {
  /** The process's resident memory after so many games. */
  readonly memory: readonly { readonly games: number; readonly bytes: number }[];
  /** Games a second by the clock. */
  readonly legs: readonly { readonly oneThread: number; readonly twoThreads: number }[];
}

export async function longRun(): Promise<LongRun> {
  const [{ openThreads }, { runSimulation }] = await Promise.all([built('cli/sim/threads'), built('sim/run')]);
  const plans = [{ decks: await decksNamed(STARTERS), bots: ['random', 'random'] }];
  const threads = openThreads(2);
  const control = { signal: new AbortController().signal, onProgress() {} };
  let played = 0;
  const gamesPerSecond = async (games: number, count: number): Promise<number> => {
    const simulation = { game: 'unlimited', sides: 2, plans, games, seed: `bench:${played}` } as const;
    const { seconds, tallies } = await runSimulation(simulation, { ...threads, count }, control);
    if (tallies.some(({ errors }) => errors > 0)) throw new Error('A game of the long run failed');
    played += games;
    return games / seconds;
  };
  const memoryAfter = async (games: number): Promise<LongRun['memory'][number]> => {
    await gamesPerSecond(games - played, 2);
    return { games, bytes: process.memoryUsage.rss() };
  };
  const early = await memoryAfter(EARLY_GAMES);
  await memoryAfter(ALL_GAMES / 2);
  const legs = [];
  while (legs.length < LEGS)
    legs.push({ oneThread: await gamesPerSecond(LEG_GAMES, 1), twoThreads: await gamesPerSecond(2 * LEG_GAMES, 2) });
  const late = await memoryAfter(ALL_GAMES);
  await threads.close();
  return { memory: [early, late], legs };
}
