/** Each move has an allowance; what it takes beyond that comes out of the seat's bank. Times are in uptime. */
import type { Seat } from '../../core/rules.ts';

export interface Clock {
  readonly allowance: number;
  readonly seats: readonly SeatClock[];
  /** The most steps that the game has reached. Only passing it renews an allowance, so undoing cannot stall. */
  readonly furthest: number;
}

interface SeatClock {
  readonly bank: number;
  /** When its move began, if it is on the move. */
  readonly since?: number;
}

export function newClock(seconds: { allowance: number; bank: number }, seats: number): Clock {
  const bank = seconds.bank * 1000;
  return { allowance: seconds.allowance * 1000, seats: Array.from({ length: seats }, () => ({ bank })), furthest: 0 };
}

export function timeLeft(clock: Clock, seat: SeatClock, now: number): { allowance: number; bank: number } {
  const spent = Math.max(0, now - (seat.since ?? now));
  const over = Math.max(0, spent - clock.allowance);
  return { allowance: Math.max(0, clock.allowance - spent), bank: Math.max(0, seat.bank - over) };
}

/** The clock once the game has reached `steps` and waits for `deciding`. */
export function afterMove(clock: Clock, deciding: readonly Seat[], steps: number, now: number): Clock {
  const seats = clock.seats.map((seatClock, seat): SeatClock => {
    const onMove = deciding.includes(seat);
    if (onMove && seatClock.since !== undefined && steps <= clock.furthest) return seatClock;
    const { bank } = timeLeft(clock, seatClock, now);
    return onMove ? { bank, since: now } : { bank };
  });
  return { allowance: clock.allowance, seats, furthest: Math.max(steps, clock.furthest) };
}

/** With the banks as they stand, and no move begun. */
export const stopped = (clock: Clock): Clock => ({ ...clock, seats: clock.seats.map(({ bank }) => ({ bank })) });

/** The seat that will run out of time first, and when. */
export function nextFlag(clock: Clock): { seat: Seat; at: number } | undefined {
  const ends = clock.seats.map(({ bank, since = Infinity }) => since + clock.allowance + bank);
  const at = Math.min(...ends);
  return at === Infinity ? undefined : { seat: ends.indexOf(at), at };
}
