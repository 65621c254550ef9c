import type { GameTypes, Seat } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { GameRecord } from '../../table/record.ts';
import type { Problem } from './report.ts';

/** For a game that has a position editor and case files. */
export interface Positions<G extends GameTypes> {
  /** The editor's route for the view, with every card shown, after so many steps of a record. */
  routeTo(view: G['view'], record: GameRecord, steps: number): Promise<string>;
  /** A route that holds the game so far, with its log. Rejects with `InputError` if no link can. */
  disputeRoute(record: GameRecord): Promise<string>;
  /** Hands the user the game so far as a case file. Throws `InputError` if it cannot be run again. */
  saveCase(record: GameRecord): void;
  /** The fields that make a problem report a case too. */
  caseOf(problem: Problem): object;
}

/** What replays and reports need to know of a game, beyond its board. */
export interface ReplaySupport<G extends GameTypes = GameTypes> {
  /** A view with every card shown, less the hands and face-down cards that are not the seat's. */
  veil(view: G['view'], seat: Seat): G['view'];
  /** The cards in a seat's hand, from a view with every card shown. */
  handOf(view: G['view'], seat: Seat): Text[];
  readonly positions?: Positions<G>;
}
