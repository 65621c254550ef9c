/** Takes one measurement and prints it as JSON. Each has a process of its own, so that none shapes another's code. */
import { built } from './built.ts';
import { decksNamed, type Play, type Speed, STARTERS, WORKLOADS } from './workloads.ts';

/** The compiler needs thousands of games to finish, and its own threads count as processor time until it has. */
const WARM_UP = { seconds: 15, games: 10_000 };
const TIMED_SECONDS = 2;
const LIVE_GAMES = 200;

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function playFor(play: Play, seconds: number, mostGames = Infinity): Speed {
  const began = processorSeconds();
  let games = 0;
  let actions = 0;
  while (games < mostGames && (games % 10 !== 0 || processorSeconds() - began < seconds)) {
    actions += play(games, `bench:${games++}`).counts.actions ?? 0;
  }
  const spent = processorSeconds() - began;
  return { gamesPerSecond: games / spent, actionsPerSecond: actions / spent };
}

function memoryInUse(): number {
  if (!globalThis.gc) throw new Error('Run with --expose-gc');
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** A table as the server holds it between moves, and at the end of its game, when it has the most steps. */
async function bytesOfLiveGame(): Promise<number> {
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

async function speedOf(name: string): Promise<Speed | { skipped: string }> {
  const workload = WORKLOADS[name];
  if (!workload) throw new Error(`There is no workload "${name}"`);
  let play: Play;
  try {
    play = await workload.prepare();
  } catch (error) {
    if (error instanceof Error && error.name === 'InputError') return { skipped: error.message };
    throw error;
  }
  playFor(play, WARM_UP.seconds, WARM_UP.games);
  return playFor(play, TIMED_SECONDS);
}

const [name = ''] = process.argv.slice(2);
console.log(JSON.stringify(name === 'memory' ? await bytesOfLiveGame() : await speedOf(name)));
