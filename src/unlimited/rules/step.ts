/** One step of the game: set-up, the start of a round, one action, or the regroup phase. */

import { answeringFirst } from '../../core/first-answer.ts';
import type { Host, Resignation, Seat } from '../../core/rules.ts';
import { does, runsOutOfTime } from '../../core/text.ts';
import { chooseAction, perform, sameAction } from './actions.ts';
import { clearAway, putOut } from './elimination.ts';
import { attachHost } from './log.ts';
import { finishStep } from './maintenance.ts';
import type { Question } from './questions.ts';
import { beginRound, regroup } from './round.ts';
import { setUp } from './setup.ts';
import { type Game, isOut, NO_HOST } from './state.ts';
import { moveOn } from './turns.ts';

function act(game: Game): void {
  // A position may have been written with a dead unit.
  if (game.actions === 0) finishStep(game);
  if (!game.result && !isOut(game, game.active)) perform(game, chooseAction(game));
}

/** A resignation may ask nothing, so what it sets off is a step of its own. */
function takeAwayResigned(game: Game): void {
  game.depth = 1;
  clearAway(game);
  finishStep(game);
}

function endStep(game: Game): void {
  if (game.out !== 0 && game.next === 'action' && isOut(game, game.active)) moveOn(game);
  attachHost(game, NO_HOST);
}

export function step(game: Game, host: Host<Question>): void {
  attachHost(game, host);
  if (game.leaving !== 0) takeAwayResigned(game);
  else if (game.next === 'action') act(game);
  else if (game.next === 'regroup') regroup(game);
  else if (game.next === 'round') beginRound(game);
  else setUp(game);
  endStep(game);
}

export const asksAtOnce = (game: Game): boolean =>
  game.leaving === 0 && game.next === 'action' && game.actions > 0 && !isOut(game, game.active);

export function stepWith(game: Game, question: Question, option: number, host: Host<Question>): void {
  if (question.kind === 'action' && game.actions > 0) {
    attachHost(game, host);
    perform(game, sameAction(game, question.options, option));
    endStep(game);
  } else step(game, answeringFirst(host, question, option));
}

export function resign(game: Game, seat: Seat, reason: Resignation, host: Host<Question>): void {
  attachHost(game, host);
  game.log?.(reason === 'conceded' ? `${does(seat, 'concede')}.` : `${runsOutOfTime(seat)}.`, '5.6.4');
  // Nobody heals and no last phase begins, or whoever left could hand the game to the leader.
  if (!isOut(game, seat)) putOut(game, [seat], reason);
  attachHost(game, NO_HOST);
}
