import { playableRealms } from '../agents/games/realms.ts';
import type { Agent, Game } from '../agents/types.ts';
import type { Seat } from '../core/rules.ts';
import type { ChallengeId, CommanderId, Difficulty, ScenarioId } from '../realms/extras.ts';
import type { Format, SetGroup, SetId } from '../realms/setup.ts';
import type { RealmsPrompt, RealmsView } from '../realms/view/shapes.ts';
import { resumeGame, startGame } from './game.ts';
import { mustBeSettings, type Seating } from './seating.ts';

export type RealmsAgent = Agent<RealmsPrompt, RealmsView>;

export interface RealmsSettings extends Seating<RealmsPrompt, RealmsView> {
  /** A duel by default, or a free-for-all for more than two. */
  readonly format?: Format;
  /** The fewest that the format allows by default. */
  readonly players?: number;
  /** The Core Set by default, or Frontiers for a challenge. */
  readonly sets?: readonly (SetId | SetGroup | 'all')[];
  /** Command decks: dealt at random, or one for each seat. */
  readonly commanders?: boolean | readonly (CommanderId | 'random')[];
  readonly missions?: boolean;
  /** One at random, or the one named. */
  readonly scenario?: boolean | ScenarioId;
  /** One to four players against this boss. If they lose, the result has `beatenBy` and no winners. */
  readonly challenge?: ChallengeId;
  /** Of a challenge; `intermediate` by default. */
  readonly difficulty?: Difficulty;
  /** Who starts; chosen by chance by default. */
  readonly first?: Seat;
}

/** Throws `InputError` for settings that cannot be played. */
export function startRealms(settings: RealmsSettings = {}): Game<RealmsPrompt, RealmsView> {
  mustBeSettings(settings);
  return startGame(playableRealms, { setup: settings }, settings);
}

/** The game where its record, or the text of one, leaves off. Throws `InputError`. */
export const resumeRealms = (
  record: unknown,
  settings: Omit<Seating<RealmsPrompt, RealmsView>, 'seed'> = {},
): Game<RealmsPrompt, RealmsView> => resumeGame(playableRealms, record, settings);
