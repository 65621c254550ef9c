import { type Realms, realms } from '../../realms/realms.ts';
import { readSetup } from '../../realms/setup.ts';
import { realmsBots } from '../../realms/strategy/bots.ts';
import type { Game } from '../games.ts';

export const realmsGame: Game<Realms> = {
  id: 'realms',
  title: 'Star Realms',
  rules: realms,
  readSetup,
  seatsIn: (state) => state.players.length,
  bots: realmsBots,
  undo: 'until-seen',
  pause: 0.4,
};
