/** What the server says to a client. What a client may say is in requests.ts. */
import type { Result, Seat } from '../core/rules.ts';
import type { Snapshot } from '../table/client.ts';
import type { Request, Terms } from './requests.ts';

export type Phase = 'open' | 'playing' | 'between' | 'over' | 'closed';

export interface Guest {
  readonly id: string;
  readonly name: string;
}

/** A table in a list. */
export interface Listing {
  readonly id: string;
  readonly terms: Terms;
  /** The format, in words. */
  readonly label: string;
  readonly phase: Phase;
  readonly names: readonly (string | null)[];
  readonly results: readonly Result[];
  /** Of the match, once it is over. */
  readonly winners?: readonly Seat[];
}

export interface OwnListing extends Listing {
  readonly seat: Seat;
  readonly yourMove: boolean;
  /** When its last game or phase began, in milliseconds since 1970. */
  readonly changedAt: number;
}

/** Times are milliseconds from the moment of sending. */
export interface SeatView {
  readonly name: string;
  readonly bot?: string;
  readonly away?: { readonly awayFor: number; readonly claimableIn: number };
  readonly clock?: { readonly allowance: number; readonly bank: number; readonly running: boolean };
  readonly ready: boolean;
  readonly resigned: boolean;
  readonly wantsRematch: boolean;
}

export interface ChatLine {
  readonly number: number;
  readonly seat: Seat;
  readonly name: string;
  readonly text: string;
}

/** A table as one connection may know it. */
export interface TableView extends Listing {
  readonly version: number;
  readonly seats: readonly (SeatView | null)[];
  /** The viewer's seat; a spectator has none. */
  readonly seat?: Seat;
  readonly isHost: boolean;
  readonly quick: boolean;
  /** Counts the match's games from 0. */
  readonly gameNumber: number;
  /** Its `log` holds only the lines from `logFrom` on: the earlier ones are as last sent. */
  readonly snapshot?: Snapshot;
  readonly logFrom: number;
  /** The lines that this connection has not had yet. */
  readonly chat: readonly ChatLine[];
  readonly takeBack?: { readonly id: number; readonly seat: Seat; readonly waitingFor: readonly Seat[] };
  readonly canTakeBack: boolean;
  /** Between games: the viewer's own deck, who chooses the starter, and the time left. */
  readonly between?: { readonly deck?: unknown; readonly chooser?: Seat; readonly endsIn?: number };
  /** The table of the rematch. */
  readonly rematch?: string;
  /** Why the game cannot go on just now. */
  readonly trouble?: string;
}

interface Answers {
  hello: { guest: Guest | null };
  register: { guest: Guest; token: string };
  rename: { guest: Guest };
  lobby: { open: Listing[]; live: Listing[]; mine: OwnListing[] };
  create: { table: string };
  'quick-match': { table: string };
  /** False for a repeated or stale move, which does nothing. */
  move: { applied: boolean };
  /** JSON text. */
  record: { record: string };
}

export type AnswerTo<Type extends Request['type']> = Type extends keyof Answers ? Answers[Type] : object;

export type Reply<Type extends Request['type'] = Request['type']> =
  ({ readonly ok: true } & AnswerTo<Type>) | { readonly ok: false; readonly error: string };

/** Chat travels apart, or an opponent who can see the size of packets could guess at a hand by typing card names. */
export type PackedView = readonly [packed: string, ...chat: ChatLine[]];

export interface ServerEvents {
  table(view: TableView): void;
  /** In place of `table`, for a connection whose `auth` has `packed: true`. See packed-views.ts. */
  packed(view: PackedView): void;
  /** The viewer may no longer see the table. */
  'shut-out'(reason: string): void;
  /** Every clock has stopped, as the server cannot write or has just restarted; or they run again. */
  clocks(clocks: { readonly stopped: boolean }): void;
}

export interface ClientEvents {
  request(request: Request, reply: (reply: Reply) => void): void;
}
