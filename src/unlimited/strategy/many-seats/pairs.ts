/** A game of more seats as the two-player games within it, which are all that the network knows. */
import type { Seat } from '../../../core/rules.ts';
import { remainingHp } from '../../rules/card.ts';
import { type Game, opponentsOf, seatAfter, seatsFrom, sideOf } from '../../rules/state.ts';
import { isStillActing } from '../../rules/turns.ts';
import type { Tempo } from '../encoding/tempo.ts';

/** The opponent to keep in mind when there is room for only one: the one with the most HP and units. */
export function chiefRival(game: Game, seat: Seat): Seat {
  if (game.sides.length === 2) return seatAfter(game, seat);
  const strength = (rival: Seat): number =>
    remainingHp(sideOf(game, rival).base) + 2 * sideOf(game, rival).units.length;
  return opponentsOf(game, seat).reduce(
    (best, rival) => (strength(rival) > strength(best) ? rival : best),
    seatAfter(game, seat),
  );
}

/** Of the two, the initiative is with the one who would come first in the next round. */
export function tempoBetween(game: Game, seat: Seat, rival: Seat): Tempo {
  const firstOf = (seats: readonly Seat[]): Seat | undefined => seats.find((one) => one === seat || one === rival);
  const initiative = firstOf(seatsFrom(game, game.initiative)) ?? seat;
  if (game.next === 'round' || game.next === 'setup')
    return { mover: initiative, acting: -1, initiative, isSettled: false, mayEnd: false };
  const acting = game.next === 'action' ? seatsFrom(game, game.active).filter((one) => isStillActing(game, one)) : [];
  const mover = firstOf(acting);
  return {
    mover: mover ?? initiative,
    acting: mover === undefined ? 0 : acting.reduce((bits, one) => bits | (1 << one), 0),
    initiative,
    isSettled: game.initiativeTaken || mover === undefined,
    mayEnd: false,
  };
}
