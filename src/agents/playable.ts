/** What programs need of a game beyond its `GameKind`. */
import type { GameTypes, Seat } from '../core/rules.ts';
import type { GameKind } from '../table/games.ts';
import type { Encoding } from './encoding/encoding.ts';

export interface Playable<G extends GameTypes = GameTypes> {
  readonly game: GameKind<G>;
  /** The `kind` that a prompt and one of its options would have, without the cost of their words. */
  promptKind(question: G['question']): string;
  optionKind(question: G['question'], option: number): string;
  /**
   * The question with which the next step opens, if that can be told without running it. Unwinding a step costs
   * more than most steps do.
   */
  opening(state: G['state']): G['question'] | undefined;
  /** Likewise the question that follows an answer to that one, if nothing happens in between. */
  sequel?(state: G['state'], opening: G['question'], option: number): G['question'] | undefined;
  /** Whether the step from `start`, which has had no answer, has done nothing before this question. */
  opensStep(start: G['state'], question: G['question']): boolean;
  encode(seat: Seat, view: G['view'], prompt: G['prompt'] | undefined): Encoding;
  /** Mends a question put to another seat than `seat`, whose options still name cards that have been dealt again. */
  relist?(state: G['state'], question: G['question'], seat: Seat): void;
}
