/** What a format does at the table before each game: opening packs, drafting, building, banning. */
import type { Result, Seat } from '../../core/rules.ts';
import type { Limits } from '../limits.ts';

/** A `Stage` is JSON, stored with the room and never sent. No method changes the one that it is given. */
export interface Staging<Stage = unknown, Deck = unknown> {
  /** Once every seat is taken. `decks` are what the players brought. */
  begin(decks: readonly Deck[], bots: readonly Seat[], seed: string): Stage;
  /** Grows whenever the seats are asked anew. An action for another turn does nothing. */
  turn(stage: Stage): number;
  waitingFor(stage: Stage): Seat[];
  /** Throws `InputError`. Gives the same stage for a repeated action. */
  act(stage: Stage, seat: Seat, action: unknown): Stage;
  /** At a table with a clock, how long this turn may take. `allowance` is that of a move, in milliseconds. */
  patience(stage: Stage, allowance: number, limits: Limits): number;
  /** Decides for all who are waited for. */
  timeUp(stage: Stage): Stage;
  /** All that the seat, or without one a spectator, is sent. */
  view(stage: Stage, seat: Seat | undefined): unknown;
  /** One of these two. A match plays games with the decks that its stage settles. */
  readonly match?: {
    setup(stage: Stage, first: Seat | undefined): unknown;
    /** Where decks are built from a pool: what a seat would bring to go on with it at another table. */
    deckOf?(stage: Stage, seat: Seat): Deck;
    afterGame(stage: Stage, result: Result): Stage;
  };
  /** A pod plays none: it is over when nobody is waited for, and its players pair off at tables of their own. */
  readonly pod?: {
    withBotIn(stage: Stage, seat: Seat): Stage;
    /** The variant of such a table, and what a seat brings to it. */
    readonly variant: unknown;
    deckOf(stage: Stage, seat: Seat): Deck;
  };
}
