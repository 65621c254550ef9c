/** Takes one measurement and prints it as JSON. Each has a process of its own, so that none shapes another's code. */
import { timeDecks } from './bad-decks.ts';
import { timeLibrary } from './library.ts';
import { bytesOfLiveGame } from './live-game.ts';
import { longRun } from './long-run.ts';
import { timeRounds } from './speed.ts';
import { timeTrying } from './trying.ts';
import { WORKLOADS } from './workloads.ts';

const [part = '', rounds, against] = process.argv.slice(2);

function measure(): Promise<unknown> {
  const workload = WORKLOADS[part];
  if (workload) return timeRounds(workload, Number(rounds));
  if (part.startsWith('library')) return timeLibrary(part, Number(rounds));
  if (part === 'trying') return timeTrying(Number(rounds), against);
  if (part === 'bad-decks') return timeDecks(Number(rounds));
  return part === 'memory' ? bytesOfLiveGame() : longRun();
}

/** The tournament decks are not part of the checkout. */
function skipped(error: unknown): unknown {
  if (error instanceof Error && error.name === 'InputError') return { skipped: error.message };
  throw error;
}

console.log(JSON.stringify(await measure().catch(skipped)));
