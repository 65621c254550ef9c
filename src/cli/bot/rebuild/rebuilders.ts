import type { GameId } from '../../../table/games.ts';
import type { Rebuilder } from './rebuild.ts';

export const REBUILDERS: Readonly<Record<GameId, () => Promise<Rebuilder>>> = {
  unlimited: async () => (await import('./unlimited.ts')).unlimitedRebuilder,
  realms: async () => (await import('./realms.ts')).realmsRebuilder,
};
