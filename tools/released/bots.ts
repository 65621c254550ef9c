/** The first release's `normal` and `hard`, frozen, for the ladder to measure today's against. */
import type { Bot } from '../../src/core/decision.ts';
import { realms } from '../../src/realms/realms.ts';
import type { GameId } from '../../src/table/games.ts';
import { unlimited } from '../../src/unlimited/unlimited.ts';
import * as realmsPlay from './realms/learned.ts';
import { weights as realmsWeights } from './realms/weights.ts';
import { learned } from './search/learned.ts';
import { network } from './search/network.ts';
import { foresight, learnedStrategy } from './unlimited/learned.ts';
import { weights } from './unlimited/weights.ts';

const named = ({ normal, hard }: { normal: Bot; hard: Bot }): Record<string, Bot> => ({
  'released-normal': normal,
  'released-hard': hard,
});

export const releasedBots: Readonly<Record<GameId, Readonly<Record<string, Bot>>>> = {
  unlimited: named(learned({ rules: unlimited, strategy: learnedStrategy(network(weights)) }, foresight)),
  realms: named(
    learned({ rules: realms, strategy: realmsPlay.learnedStrategy(network(realmsWeights)) }, realmsPlay.foresight),
  ),
};
