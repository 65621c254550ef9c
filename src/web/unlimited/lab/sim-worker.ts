import { expose } from 'comlink';
import type { Plan } from '../../../sim/unlimited-simulator.ts';
import { weightsAsText } from '../../../sim/weights-text.ts';
import { doWork } from '../../../sim/work.ts';
import type { GameRecord } from '../../../table/record.ts';
import { shippedWeights } from '../../../table/shipped-weights.ts';

const host = {
  doWork,
  shippedWeights: (): string => weightsAsText(shippedWeights('unlimited')),
  recordOfGame: async (plan: Plan, seed: string, game: number): Promise<GameRecord> =>
    (await import('../../../sim/game-record.ts')).recordOfGame(plan, seed, game),
};

export type SimHost = typeof host;
expose(host);
