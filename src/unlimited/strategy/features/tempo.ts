/** Whose move it is, for a state between steps. */
import type { Seat } from '../../../core/rules.ts';
import type { Game } from '../../rules/state.ts';

export const moverOf = (game: Game): Seat => (game.next === 'action' ? game.active : game.initiative);

/** It has actions left before the next regroup phase. */
export const canStillAct = (game: Game, seat: Seat): boolean =>
  game.next === 'round' || (game.next === 'action' && !(game.initiativeTaken && game.initiative === seat));

/** It is settled who starts the next round. */
export const isInitiativeSettled = (game: Game): boolean =>
  game.next === 'regroup' || (game.next === 'action' && game.initiativeTaken);
