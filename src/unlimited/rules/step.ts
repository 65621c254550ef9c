/** One step of the game: set-up, the start of a round, one action, or the regroup phase. */
import { answeringFirst } from '../../core/first-answer.ts';
import type { Host, Resignation, Seat } from '../../core/rules.ts';
import { does } from '../../core/text.ts';
import { chooseAction, perform, sameAction } from './actions.ts';
import { endGame } from './game-end.ts';
import { attachHost } from './log.ts';
import { finishStep } from './maintenance.ts';
import type { Question } from './questions.ts';
import { beginRound, regroup } from './round.ts';
import { setUp } from './setup.ts';
import { type Game, NO_HOST } from './state.ts';

function act(game: Game): void {
  // A position may have been written with a dead unit.
  if (game.actions === 0) finishStep(game);
  if (!game.result) perform(game, chooseAction(game));
}

export function step(game: Game, host: Host<Question>): void {
  attachHost(game, host);
  if (game.next === 'action') act(game);
  else if (game.next === 'regroup') regroup(game);
  else if (game.next === 'round') beginRound(game);
  else setUp(game);
  attachHost(game, NO_HOST);
}

export function stepWith(game: Game, question: Question, option: number, host: Host<Question>): void {
  if (question.kind === 'action' && game.actions > 0) {
    attachHost(game, host);
    perform(game, sameAction(game, question.options, option));
    attachHost(game, NO_HOST);
  } else step(game, answeringFirst(host, question, option));
}

export function resign(game: Game, seat: Seat, reason: Resignation, host: Host<Question>): void {
  attachHost(game, host);
  game.log?.(reason === 'conceded' ? `${does(seat, 'concede')}.` : `${does(seat, 'run')} out of time.`, '5.6.4');
  endGame(game, [seat], reason);
  attachHost(game, NO_HOST);
}
