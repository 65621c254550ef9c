/** Times a workload on one thread, by processor time, in turns with the yardstick. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { built } from './built.ts';
import { type Speed, shared, type Workload } from './workloads.ts';

const YARDSTICK = shared('tools/yardstick.mjs');
const ROUND_SECONDS = 1;
/** The batches that a round's games are played in, as a share of the warm-up. */
const BATCH_SHARE = 1 / 50;

export interface Round {
  readonly speed: Speed;
  /** Taken just before, if the workload has a peer and the yardstick is there. */
  readonly yardstick: Speed | undefined;
}

export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const runYardstick = (): Speed | undefined =>
  existsSync(YARDSTICK) ? JSON.parse(execFileSync(process.execPath, [YARDSTICK], { encoding: 'utf8' })) : undefined;

export async function timeRounds({ prepare, warmUp, peer }: Workload, rounds: number): Promise<Round[]> {
  const [play, { playBatch }] = await Promise.all([prepare(), built('sim/tally')]);
  let played = 0;
  /** Returns the number of actions. */
  const playGames = (games: number): number => {
    const { counts, failures } = playBatch(play, { seed: 'bench', sides: 2, from: played, to: played + games });
    if (failures[0]) throw new Error(`Game ${failures[0].seed} failed: ${failures[0].message}`);
    played += games;
    return counts.actions ?? 0;
  };
  playGames(warmUp);
  return Array.from({ length: rounds }, () => {
    const yardstick = peer && runYardstick();
    const [first, began] = [played, processorSeconds()];
    let actions = 0;
    while (processorSeconds() - began < ROUND_SECONDS) actions += playGames(warmUp * BATCH_SHARE);
    const seconds = processorSeconds() - began;
    return { speed: { gamesPerSecond: (played - first) / seconds, actionsPerSecond: actions / seconds }, yardstick };
  });
}
