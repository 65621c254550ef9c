import type { Host } from '../../core/rules.ts';
import type { Question } from '../rules/questions.ts';
import type { Game } from '../rules/state.ts';
import { step } from '../rules/step.ts';

/** One action and all that it sets off, a regroup phase included, up to the next action or the end of the game. */
export function playAction(game: Game, host: Host<Question>): void {
  do step(game, host);
  while (game.next !== 'action' && !game.result);
}
