/** An online table apart from its game: who sits where, and how the match stands. Called a room, to keep it apart from `Table`. */
import { InputError } from '../../core/input-error.ts';
import type { Result, Seat } from '../../core/rules.ts';
import type { Guest, Listing, Phase } from '../../protocol/messages.ts';
import type { Terms } from '../../protocol/requests.ts';

export interface Sitter {
  readonly name: string;
  /** One of these two. */
  readonly guest?: string;
  readonly bot?: string;
  /** As brought to the table, and as sideboarded since. */
  readonly deck: unknown;
  readonly sideboarded?: unknown;
}

export interface RoomState {
  readonly id: string;
  readonly terms: Terms;
  readonly label: string;
  readonly host: string;
  /** What a quick match must ask for to be seated here. */
  readonly quick?: string;
  readonly phase: Phase;
  /** In uptime. */
  readonly phaseSince: number;
  readonly seats: readonly (Sitter | null)[];
  /** How many games have been started. */
  readonly games: number;
  readonly results: readonly Result[];
  readonly winners?: readonly Seat[];
  /** The seats that are ready for the next game or, after the match, for a rematch. */
  readonly ready: readonly Seat[];
  /** Who starts the next game, once that has been chosen. */
  readonly first?: Seat;
  readonly takeBack?: { readonly id: number; readonly seat: Seat; readonly waitingFor: readonly Seat[] };
  readonly rematch?: string;
}

export function listingOf({ id, terms, label, phase, seats, results, winners }: RoomState): Listing {
  return { id, terms, label, phase, names: seats.map((sitter) => sitter?.name ?? null), results, winners };
}

export function seatOf(state: RoomState, guest: Guest | undefined): Seat | undefined {
  const seat = guest ? state.seats.findIndex((sitter) => sitter?.guest === guest.id) : -1;
  return seat < 0 ? undefined : seat;
}

export function ownSeat(state: RoomState, guest: Guest): Seat {
  const seat = seatOf(state, guest);
  if (seat === undefined) throw new InputError('You have no seat at this table.');
  return seat;
}

export const peopleOf = (state: RoomState): Seat[] =>
  state.seats.flatMap((sitter, seat) => (sitter?.guest ? [seat] : []));

/** Why a visitor may not look at the table, if so. */
export function barrierFor(state: RoomState, guest: Guest | undefined): string | undefined {
  const welcome = state.terms.spectators || state.games === 0 || seatOf(state, guest) !== undefined;
  return welcome ? undefined : 'This table is full, and takes no spectators.';
}

/** The loser of the last game that was not drawn, in a match of two. */
export function chooserOf({ results }: RoomState): Seat | undefined {
  const winner = results.findLast(({ winners }) => winners.length === 1)?.winners[0];
  return winner === undefined ? undefined : 1 - winner;
}
