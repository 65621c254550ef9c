/** The memory that a game takes while a table holds it. */
import { built } from './built.ts';
import { decksNamed, STARTERS } from './workloads.ts';

const LIVE_GAMES = 100;

function memoryInUse(): number {
  if (!globalThis.gc) throw new Error('Run with --expose-gc');
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** A table as the server holds it between moves, and at the end of its game, when it has the most steps. */
export async function bytesOfLiveGame(): Promise<number> {
  const [{ Table }, { unlimitedGame }] = await Promise.all([built('table/table'), built('table/games/unlimited')]);
  const setup = { decks: await decksNamed(STARTERS) };
  const players = ['A', 'B'].map((name) => ({ name, bot: 'random' }));
  const playTables = (): unknown[] =>
    Array.from({ length: LIVE_GAMES }, (_, game) => {
      const table = Table.open(unlimitedGame, { setup, players, seed: `bench:${game}` });
      while (table.playBot());
      table.update();
      table.rest();
      return table;
    });
  // The first lot pays for compiling the code, and is held so that freeing it cannot flatter the second.
  const lots = [playTables()];
  const before = memoryInUse();
  lots.push(playTables());
  return (memoryInUse() - before) / (lots.flat().length / 2);
}
