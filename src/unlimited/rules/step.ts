/** One step of the game: set-up, the start of a round, one action, or the regroup phase. */
import type { Host, Resignation, Seat } from '../../core/rules.ts';
import { does } from '../../core/text.ts';
import { takeAction } from './actions.ts';
import { attachHost } from './log.ts';
import { endGame } from './maintenance.ts';
import type { Question } from './questions.ts';
import { beginRound, regroup } from './round.ts';
import { setUp } from './setup.ts';
import { type Game, NO_HOST } from './state.ts';

export function step(game: Game, host: Host<Question>): void {
  attachHost(game, host);
  if (game.next === 'action') takeAction(game);
  else if (game.next === 'regroup') regroup(game);
  else if (game.next === 'round') beginRound(game);
  else setUp(game);
  attachHost(game, NO_HOST);
}

export function resign(game: Game, seat: Seat, reason: Resignation, host: Host<Question>): void {
  attachHost(game, host);
  game.headings = [];
  game.log?.(reason === 'conceded' ? `${does(seat, 'concede')}.` : `${does(seat, 'run')} out of time.`, '5.6.4');
  endGame(game, [seat], reason);
  attachHost(game, NO_HOST);
}
