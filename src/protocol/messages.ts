/** What the server says to a client. What a client may say is in requests.ts. */
import type { Result, Seat } from '../core/rules.ts';
import type { Text } from '../core/text.ts';
import type { Snapshot } from '../table/client.ts';
import type { AccountAnswers, Guest, Kind } from './account-messages.ts';
import type { Call, EventAnswers } from './event-messages.ts';
import type { Request, Terms } from './requests.ts';

export type Phase = 'open' | 'playing' | 'between' | 'over' | 'closed';

export type { Guest };

/** Why a match is over, where its last game does not say. `seat` is the one that it is about. */
export interface Ending {
  readonly how: 'called-off' | 'claimed' | 'gave-up' | 'abandoned' | 'declined' | 'time' | 'ruled';
  readonly seat?: Seat;
}

/** The place of a table in an event. */
export interface Fixture {
  readonly event: string;
  readonly name: string;
  /** "Round 2", "Final". */
  readonly round: string;
  readonly board: number;
  /** In a cut, where somebody must win. */
  readonly decisive: boolean;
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
  /** By seat; `null` for a guest or an empty seat. */
  readonly kinds?: readonly (Kind | null)[];
  readonly ending?: Ending;
  /** Of a challenge: the only one who may take the free seat. */
  readonly invited?: Guest;
  readonly fixture?: Fixture;
  /** At an event's table of more than two, once it is over: each seat's place, from 1. Equals share the worse one. */
  readonly places?: readonly number[];
}

export interface OwnListing extends Listing {
  readonly seat: Seat;
  readonly yourMove: boolean;
  /** When its last game or phase began, in milliseconds since 1970. */
  readonly changedAt: number;
  /** How many lines of chat it has, if any. */
  readonly chatLines?: number;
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
  /** Defeated, while the others play on. */
  readonly out?: true;
  /** The bot that plays until this person is back. */
  readonly standIn?: string;
}

/** Something that happened at the table and is no part of the game. It belongs before line `line` of the log. */
export interface Note {
  readonly id: number;
  readonly line: number;
  readonly text: Text;
}

export interface TakeBack {
  readonly id: number;
  readonly seat: Seat;
  readonly waitingFor: readonly Seat[];
  /** What would be undone, as everyone saw it. */
  readonly undoes?: readonly Text[];
}

export interface ChatLine {
  readonly number: number;
  readonly seat: Seat;
  readonly name: string;
  readonly text: string;
}

/** After a draft, the first seat has offered the second a match. `table` is that match, once it is agreed. */
export interface Pairing {
  readonly seats: readonly Seat[];
  readonly bestOf: 1 | 3;
  readonly table?: string;
}

/** Outside the games of a format that settles its decks at the table. docs/limited.md describes each `view`. */
export interface StageSight {
  /** To send back with `prepare`. */
  readonly turn: number;
  readonly view: unknown;
  /** The viewer's own. */
  readonly pairings?: readonly Pairing[];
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
  readonly takeBack?: TakeBack;
  readonly canTakeBack: boolean;
  /** Between games: the viewer's own deck as it is and as it was brought, who chooses the starter, and the time left. */
  readonly between?: {
    readonly deck?: unknown;
    readonly brought?: unknown;
    readonly chooser?: Seat;
    /** The chooser's own choice so far. */
    readonly first?: Seat;
    readonly endsIn?: number;
  };
  readonly stage?: StageSight;
  /** For a player with drafted cards: the table of the draft, where the next match is agreed. */
  readonly pod?: string;
  readonly notes?: readonly Note[];
  /** How many are watching. */
  readonly spectators?: number;
  /** The host has taken the viewer's seat away. */
  readonly removed?: true;
  /** Some person has yet to make a first move, so a flag or a claim would call the game off. */
  readonly unbegun?: true;
  /** The round's time is up: how far the game goes on. */
  readonly lastCall?: string;
  readonly rematchDeclinedBy?: Seat;
  /** The table of the rematch. */
  readonly rematch?: string;
  /** Why the game cannot go on just now. */
  readonly trouble?: string;
}

/** Someone who has one of the pages open, or a program that is asking for its inbox. */
export interface Visitor extends Guest {
  readonly playing: boolean;
}

/** All that waits for one guest. */
export interface Inbox {
  /** The unfinished ones. */
  readonly tables: readonly OwnListing[];
  readonly challenges: readonly Listing[];
  readonly calls: readonly Call[];
}

interface Answers extends AccountAnswers, EventAnswers {
  network: { origin?: string };
  hello: { guest: Guest | null };
  register: { guest: Guest; token: string };
  rename: { guest: Guest };
  lobby: { open: Listing[]; live: Listing[]; mine: OwnListing[] };
  visitors: { visitors: Visitor[] };
  inbox: Inbox;
  challenge: { table: string };
  /** Another table, if an opponent has been found there. */
  'keep-looking': { table: string };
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
  /** A packed view may come with a reply, in place of an event just before it. */
  request(request: Request, reply: (reply: Reply, view?: PackedView) => void): void;
}
