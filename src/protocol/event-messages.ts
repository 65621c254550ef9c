/** What the server says about events. */
import type { Board, EventPhase, Organiser, Settings, Shape } from '../events/event.ts';
import type { Standing } from '../events/standings.ts';
import type { Kind } from './account-messages.ts';

/** An event in a list. */
export interface EventListing {
  readonly id: string;
  readonly settings: Settings;
  readonly shape: Shape;
  readonly phase: EventPhase;
  /** In milliseconds since 1970. */
  readonly createdAt: number;
  readonly players: number;
  /** The name of the latest round. */
  readonly round?: string;
}

export interface EntrantView {
  readonly id: number;
  readonly name: string;
  /** A built-in bot is a `bot` too. */
  readonly kind?: Kind;
  readonly builtIn: boolean;
  readonly hasDevice: boolean;
  readonly paper: boolean;
  readonly dropped: boolean;
  readonly hasDeck: boolean;
  /** Its name, for those who may read the list. */
  readonly deck?: string;
}

export interface BoardView extends Board {
  /** The online table, once it is open. */
  readonly table?: string;
}

export interface RoundView {
  readonly name: string;
  readonly cut: boolean;
  readonly boards: readonly BoardView[];
}

/** An event as one connection may know it. */
export interface EventView extends EventListing {
  readonly version: number;
  /** Changes whenever a round is paired or taken back. */
  readonly moment: string;
  readonly plan: { readonly rounds: number; readonly cut: number };
  readonly organisers: readonly Organiser[];
  readonly entrants: readonly EntrantView[];
  readonly drafts: readonly BoardView[];
  readonly rounds: readonly RoundView[];
  /** The best first. */
  readonly standings: readonly Standing<number>[];
  readonly listsOpen: boolean;
  /** What `advance` would do, in words, and why it cannot yet. */
  readonly next?: { readonly action: string; readonly obstacle?: string };
  /** The viewer's own entry. */
  readonly entrant?: number;
  readonly isOrganiser: boolean;
}

export interface EventLine {
  readonly at: number;
  /** Absent where the server acted, as for the result of an online match. */
  readonly by?: string;
  readonly text: string;
}

/** A pairing that a player should hear of, on whatever page. */
export interface Call {
  readonly event: string;
  readonly text: string;
}

export interface EventAnswers {
  events: { listed: EventListing[]; mine: EventListing[] };
  /** `bestOf` is given where the format allows only one. */
  'event-format': { shape: Shape; bestOf?: 1 | 3 };
  'create-event': { event: string };
  /** `endsIn` is the milliseconds left in the round, below zero once time is up. */
  event: { view?: EventView; endsIn?: number };
  'event-log': { lines: readonly EventLine[] };
  /** As the game stores them. Most formats have one. */
  'event-list': { decks: unknown[] };
  'entry-ticket': { ticket: string };
}
