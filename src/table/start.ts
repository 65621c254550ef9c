/** Where a game starts: at its set-up, or in the middle of play. */
import { InputError } from '../core/input-error.ts';
import type { GameTypes } from '../core/rules.ts';
import type { GameKind } from './games.ts';

/** A written position (docs/positions.md), or a checkpoint as a record holds them. */
export type Start = { readonly position: unknown } | { readonly checkpoint: unknown };

export interface Beginning {
  /** Not needed when there is a `start`. */
  readonly setup?: unknown;
  readonly start?: Start | undefined;
}

/** The state before the first step. Throws `InputError`. */
export function originOf<G extends GameTypes>(game: GameKind<G>, { setup, start }: Beginning): G['state'] {
  if (!start) return game.rules.start(setup);
  if ('checkpoint' in start) return game.rules.restore(start.checkpoint);
  if (!game.loadPosition) throw new InputError(`${game.title} has no written positions: start from a checkpoint.`);
  return game.loadPosition(start.position);
}
