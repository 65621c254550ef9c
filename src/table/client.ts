/** All that a board knows of a table, whether that runs in a worker or on a server. Everything here is JSON. */
import type { GameTypes, Result, Seat, Viewer } from '../core/rules.ts';
import type { LogLine } from '../core/text.ts';

export interface Player {
  readonly name: string;
  /** The bot that plays this seat; absent for a person. */
  readonly bot?: string;
}

/** The most keys in one `answers` move that a server takes. */
export const LONGEST_RUN = 200;

export type Move =
  | { readonly type: 'answer'; readonly key: string }
  /**
   * A run of picks, as if sent one by one. It is refused if the first is not open, and stops before any later one
   * that is not: refusing the whole would let a player try out what a hidden card is. `seq` grows by one for each taken.
   */
  | { readonly type: 'answers'; readonly keys: readonly string[] }
  /** Withdraws the last pick of a half-made action. */
  | { readonly type: 'back' }
  /** Withdraws as much of a half-made action as can be. */
  | { readonly type: 'cancel' }
  /** Returns to before the seat's last action. */
  | { readonly type: 'undo' }
  | { readonly type: 'concede' };

/** A table as one viewer may know it. */
export interface Snapshot<G extends GameTypes = GameTypes> {
  readonly game: string;
  /** Grows with every change, undoing included. */
  readonly seq: number;
  readonly viewer: Viewer;
  readonly players: readonly Player[];
  /** One person plays every seat, and the viewer is whichever is deciding. */
  readonly sandbox?: true;
  readonly view: G['view'];
  /** What the viewer is asked, if anything. */
  readonly prompt?: G['prompt'];
  readonly log: readonly LogLine[];
  readonly deciding: readonly Seat[];
  /** Whether `back` and `cancel` are open. */
  readonly canGoBack: boolean;
  readonly canUndo: boolean;
  readonly result?: Result;
  /** Plain text that the players should read: the game was set back, or cannot go on. */
  readonly notice?: string;
}

export interface TableClient<G extends GameTypes = GameTypes> {
  /** Calls `listener` with the present snapshot and with each later one, until the returned function is called. */
  subscribe(listener: (snapshot: Snapshot<G>) => void): () => void;
  /**
   * Moves for the viewer's seat; `seq` is that of the snapshot on which the move was chosen. It resolves once the
   * listeners have heard the outcome. A repeated or stale move does nothing. A refusal rejects with a message to show.
   */
  send(move: Move, seq: number): Promise<void>;
}
