import { at } from '../../core/at.ts';
import type { Result, Seat } from '../../core/rules.ts';
import { does, listed, subject } from '../../core/text.ts';
import { remainingHp } from './card.ts';
import { type Game, seatsFrom, sideOf } from './state.ts';

export function endGame(
  game: Game,
  losers: readonly Seat[],
  reason: Result['reason'] = 'played',
  rule = '5.6.1',
): void {
  if (game.result) return;
  const winners = seatsFrom(game, 0).filter((seat) => !losers.includes(seat));
  game.result = { winners, reason };
  game.depth = 0;
  if (winners.length === 0) game.log?.('The game is a draw.', '5.6.3');
  else if (winners.length > 1) game.log?.(`${listed(winners.map(subject))} share the win.`, '12.7.3');
  else game.log?.(`${does(at(winners, 0), 'win')} the game.`, rule);
  // Whatever is left of the step no longer happens.
  game.log = undefined;
}

/** After the last phase, the most remaining HP wins (12.7). */
export function scoreGame(game: Game): void {
  const seats = seatsFrom(game, 0);
  const hpOf = (seat: Seat): number => remainingHp(sideOf(game, seat).base);
  const most = Math.max(...seats.map(hpOf));
  game.depth = 0;
  game.log?.(
    `The last phase is over: ${listed(seats.map((seat) => `${does(seat, 'have', 'has')} ${hpOf(seat)} HP`))}.`,
    '12.7.1',
  );
  endGame(
    game,
    seats.filter((seat) => hpOf(seat) < most),
    'played',
    '12.7.1',
  );
}
