/** An online table apart from its game: who sits where, and how the match stands. Called a room, to keep it apart from `Table`. */
import { InputError } from '../../core/input-error.ts';
import type { Result, Seat } from '../../core/rules.ts';
import { capitalized } from '../../core/text.ts';
import type { Kind } from '../../protocol/account-messages.ts';
import type { Ending, Fixture, Guest, Listing, Note, Pairing, Phase, TakeBack } from '../../protocol/messages.ts';
import type { Terms } from '../../protocol/requests.ts';
import type { Player } from '../../table/client.ts';

export interface Sitter {
  readonly name: string;
  /** One of these two. */
  readonly guest?: string;
  readonly bot?: string;
  readonly kind?: Kind;
  /** The bot that plays for a person who is away. */
  readonly standIn?: string;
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
  /** In a format that settles its decks at the table: that format's own state, and when the clock decides for the slow. */
  readonly stage?: unknown;
  readonly turnEndsAt?: number | undefined;
  /** After a draft: the matches offered and opened. */
  readonly pairings?: readonly Pairing[];
  /** At such a match: the table of its draft. */
  readonly pod?: string;
  readonly takeBack?: TakeBack;
  /** The table at which its players have gone on: a rematch, or a quick match that was found elsewhere. */
  readonly rematch?: string;
  readonly rematchDeclinedBy?: Seat;
  readonly ending?: Ending;
  readonly invited?: Guest;
  /** The guests whose seats the host has taken away. */
  readonly removed?: readonly string[];
  /** The latest of this game. */
  readonly notes?: readonly Note[];
  readonly fixture?: Fixture;
  /** Once the round's time is up. */
  readonly lastCall?: { readonly stopsAt: number; readonly words: string };
  /** At an event's table of more than two: who has gone out, in order, and in the end everyone's place. */
  readonly fallen?: readonly Seat[];
  readonly places?: readonly number[];
}

export const botName = (level: string): string => `${capitalized(level)} bot`;

export function listingOf(state: RoomState): Listing {
  const { id, terms, label, phase, seats, results, winners, ending, invited, fixture, places } = state;
  const names = seats.map((sitter) => sitter?.name ?? null);
  const kinds = seats.map((sitter) => (sitter?.bot === undefined ? (sitter?.kind ?? null) : 'bot'));
  return { id, terms, label, phase, names, kinds, results, winners, ending, invited, fixture, places };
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

export const playersOf = ({ seats }: RoomState): Player[] =>
  seats.flatMap((sitter) => {
    const bot = sitter?.bot ?? sitter?.standIn;
    return sitter ? { name: sitter.name, ...(bot !== undefined && { bot }) } : [];
  });

export const peopleOf = (state: RoomState): Seat[] =>
  [...state.seats.keys()].filter((seat) => state.seats[seat]?.guest);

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
