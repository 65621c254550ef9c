import type { Seat } from '../core/rules.ts';
import type { Format, SetId } from '../realms/setup.ts';
import type { RealmsPrompt, RealmsView } from '../realms/view/shapes.ts';
import { realmsGame } from '../table/games/realms.ts';
import { type Game, type Seating, startGame } from './game.ts';

export interface RealmsSettings extends Seating {
  /** A duel by default, or a free-for-all for more than two. */
  readonly format?: Format;
  /** The fewest that the format allows by default. */
  readonly players?: number;
  /** The Core Set by default. */
  readonly sets?: readonly (SetId | 'crisis' | 'united' | 'all')[];
  /** Who starts; chosen by chance by default. */
  readonly first?: Seat;
}

/** Throws `InputError` for settings that cannot be played. */
export function startRealms({ bots, seed, ...setup }: RealmsSettings = {}): Game<RealmsPrompt, RealmsView> {
  return startGame(realmsGame, { setup }, { bots, seed });
}
