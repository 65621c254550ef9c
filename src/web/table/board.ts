import type { ComponentType, ReactNode } from 'react';
import type { GameTypes, Seat } from '../../core/rules.ts';
import type { LogLine } from '../../core/text.ts';

/** All that a game's board is given. It fills the space beside the log, and draws its own `PromptBar`. */
export interface BoardProps<G extends GameTypes = GameTypes> {
  readonly view: G['view'];
  /** The question open to the viewer, if any. */
  readonly prompt: G['prompt'] | undefined;
  /** In hot-seat, a question that may not be shown yet. An answer that its player chose in advance can still be given. */
  readonly underCover?: G['prompt'] | undefined;
  /** The seat whose eyes these are; a spectator has none. */
  readonly seat: Seat | undefined;
  readonly names: readonly string[];
  /** The seats that the game is waiting for. Empty once it is over. */
  readonly deciding: readonly Seat[];
  readonly log: readonly LogLine[];
  /** Sends an option's key, and any that follow it as one move. It is ignored while an earlier answer is on its way. */
  readonly answer: (key: string, ...further: string[]) => void;
  /** What the Undo button does, when it can be pressed. */
  readonly undo?: (() => void) | undefined;
  /** Withdraws the last answer of a half-made action, when that is possible. */
  readonly back: (() => void) | undefined;
  /** Which questions with one answer are still put: none against bots, those that guard a secret between people, and all where the steps are the point. */
  readonly pauses?: 'none' | 'secrets' | 'all' | undefined;
  /** What to show beside a seat's name, such as its clock. */
  readonly seatExtra?: ((seat: Seat) => ReactNode) | undefined;
}

/** What a seat has left of whatever keeps it in the game. */
export interface Total {
  /** For an opponent that has no seat. It comes after the seats. */
  readonly name?: string;
  readonly left: number;
  /** The most that it can have, if there is a most. */
  readonly of?: number;
  readonly unit: string;
  readonly out: boolean;
}

/** What a game's board module exports as `board`. */
export interface Board<G extends GameTypes = GameTypes> {
  readonly Table: ComponentType<BoardProps<G>>;
  /** The large view of a card that a prompt or the log names. */
  readonly Card: ComponentType<{ id: string }>;
  /** For each seat. */
  readonly totals: (view: G['view']) => Total[];
  /** As much of a question as can be put while the hand is covered, in a hot-seat game. By default, none. */
  readonly coveredPrompt?: (prompt: G['prompt']) => G['prompt'] | undefined;
  /** How to play, shown by the Rules button. */
  readonly Rules?: ComponentType;
}
