import type { Result, Seat } from '../../core/rules.ts';
import { does } from '../../core/text.ts';
import { type Game, seatsFrom } from './state.ts';

export function endGame(game: Game, losers: readonly Seat[], reason: Result['reason'] = 'played'): void {
  if (game.result) return;
  const winners = seatsFrom(game, 0).filter((seat) => !losers.includes(seat));
  game.result = { winners, reason };
  game.depth = 0;
  if (winners.length === 0) game.log?.('The game is a draw.', '5.6.3');
  for (const seat of winners) game.log?.(`${does(seat, 'win')} the game.`, '5.6.1');
  // Whatever is left of the step no longer happens.
  game.log = undefined;
}
