import { learned } from '../../bots/learned.ts';
import { network } from '../../bots/network.ts';
import { type Realms, realms } from '../../realms/realms.ts';
import { readSetup } from '../../realms/setup.ts';
import { realmsBots } from '../../realms/strategy/bots.ts';
import { foresight, learnedStrategy } from '../../realms/strategy/learned.ts';
import { weights } from '../../realms/strategy/weights.ts';
import type { GameKind } from '../games.ts';

const { normal, hard, judge } = learned({ rules: realms, strategy: learnedStrategy(network(weights)) }, foresight);

export const realmsGame: GameKind<Realms> = {
  id: 'realms',
  title: 'Star Realms',
  rules: realms,
  readSetup,
  seatsIn: (state) => state.players.length,
  bots: { ...realmsBots, normal, hard },
  judge,
  judgedByTurn: true,
  undo: 'until-seen',
  pause: 0.4,
};
