/** What a game tells the bots that learn. None of it may read what the seat in question does not know. */
import type { Encoder, Vocabulary } from './encoding.ts';
import type { GameTypes, Seat } from './rules.ts';

/** The log-odds of a game that is won. */
export const WON = 30;

/** The identity of an option that is not worth trying. */
export const POINTLESS = 0;

export interface Guide<G extends GameTypes> {
  readonly vocabulary: Vocabulary;
  /** Writes the position as the seat knows it. It may be in the middle of a step. */
  describe(state: G['state'], seat: Seat, position: Encoder): void;
  /** Adds to the item that has been begun. */
  describeOption(state: G['state'], question: G['question'], option: number, item: Encoder): void;
  /** The seat's log-odds of winning an unfinished game between moves. `read` values what is written to `position`. */
  evaluate(state: G['state'], seat: Seat, position: Encoder, read: () => number): number;
  /** A number for each option that is the same in every deal. Options that are just alike have the same. */
  identities(state: G['state'], question: G['question']): readonly number[];
  /** Equal for states between steps that are as good as the same, however they came about. */
  fingerprint(state: G['state']): number;
  /** A hash of the cards that the seat can see in hands and decks. */
  sight(state: G['state'], seat: Seat): number;
  /** Whether the question is one of a run of picks whose order is of no account. */
  isUnordered(question: G['question']): boolean;
  /** Whether the step has changed nothing before this question, so that its state can be copied as it is. */
  opensStep(question: G['question']): boolean;
  /** Whether the move takes further steps before it can be evaluated. */
  goesOn(state: G['state']): boolean;
  /** Whether a search ends here, because what follows is mostly luck. */
  isHorizon(state: G['state']): boolean;
  /** Whether only this seat makes moves from here to the horizon. */
  actsAlone(state: G['state'], seat: Seat): boolean;
  /** By how much damage a hopeful guess at what the seat can deal before the horizon falls short of winning. */
  shortOfLethal(state: G['state'], seat: Seat): number;
  /** Whether any seat is not short. */
  isEndNear(state: G['state']): boolean;
  areAllies(state: G['state'], one: Seat, other: Seat): boolean;
  /** For a game of so much luck that a tree tells little: how many moves on `hard` plays its options out instead. */
  readonly rolloutMoves?: number;
  /** How many deals it takes to judge an option whose outcome rests on luck. */
  deals(question: G['question']): number;
  /** Whether to judge its options as they come, without choosing among the picks that follow. */
  isGamble(question: G['question']): boolean;
  /** For training: up to 1 if the option uses a card that `isTried`, below 0 if it gives one up unused, or else 0. */
  leaning(question: G['question'], option: number, isTried: (card: number) => boolean): number;
}
