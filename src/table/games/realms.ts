import { learned } from '../../bots/learned.ts';
import { type Realms, realms } from '../../realms/realms.ts';
import { readSetup } from '../../realms/setup.ts';
import { besideAPerson } from '../../realms/strategy/beside-a-person.ts';
import { realmsBots } from '../../realms/strategy/bots.ts';
import { guide } from '../../realms/strategy/guide.ts';
import type { GameKind } from '../games.ts';
import { shippedWeights } from '../shipped-weights.ts';

const { normal, hard, judge, evaluator } = learned(realms, guide, () => shippedWeights('realms'));

export const realmsGame: GameKind<Realms> = {
  id: 'realms',
  title: 'Star Realms',
  rules: realms,
  readSetup,
  seatsIn: (state) => state.players.length,
  bots: { ...realmsBots, normal, hard },
  guide,
  evaluator,
  judge,
  judgedByTurn: true,
  undo: 'until-seen',
  pause: 0.4,
  besideAPerson,
};
