/** Whose action is next, and when the action phase is over (1.15.5-6, 11.2.3-4). */
import type { Seat } from '../../core/rules.ts';
import { type Game, isOut } from './state.ts';

/** Whoever has taken a counter passes for the rest of the phase (1.15.5b, 12.5.3). */
export const hasTakenCounter = (game: Game, seat: Seat): boolean =>
  (game.initiativeTaken && game.initiative === seat) || game.blast === seat || game.plan === seat;

export const isStillActing = (game: Game, seat: Seat): boolean => !isOut(game, seat) && !hasTakenCounter(game, seat);

/** The next seat that may act, which can be the active one again. */
function nextToAct(game: Game): Seat | undefined {
  const seats = game.sides.length;
  for (let ahead = 1; ahead <= seats; ahead++) {
    const seat = (game.active + ahead) % seats;
    if (isStillActing(game, seat)) return seat;
  }
  return undefined;
}

/** The seat that would be asked next, unless everyone has passed in succession. */
function following(game: Game, passers: number): Seat | undefined {
  const next = nextToAct(game);
  return next === undefined || passers & (1 << next) ? undefined : next;
}

export const passWouldEndPhase = (game: Game): boolean =>
  following(game, game.passers | (1 << game.active)) === undefined;

export function moveOn(game: Game): void {
  const next = following(game, game.passers);
  if (next === undefined) game.next = 'regroup';
  else game.active = next;
}

export function passTurn(game: Game, passed: boolean): void {
  game.passers = passed ? game.passers | (1 << game.active) : 0;
  if (!game.extraAction || passed) moveOn(game);
  game.extraAction = false;
}
