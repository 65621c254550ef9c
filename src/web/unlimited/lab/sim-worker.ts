import { expose } from 'comlink';
import { playTask } from '../../../sim/task.ts';
import type { Plan } from '../../../sim/unlimited-simulator.ts';
import type { GameRecord } from '../../../table/record.ts';

const host = {
  playTask,
  recordOfGame: async (plan: Plan, seed: string, game: number): Promise<GameRecord> =>
    (await import('../../../sim/game-record.ts')).recordOfGame(plan, seed, game),
};

export type SimHost = typeof host;
expose(host);
