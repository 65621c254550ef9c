/** What a game tells the bots that search. None of it may read what the seat in question does not know. */
import type { GameTypes, Seat } from '../../../src/core/rules.ts';

export interface Strategy<G extends GameTypes> {
  /** How good a state is for `seat`; higher is better. A learned evaluation gives the log-odds of winning. */
  evaluate(state: G['state'], seat: Seat): number;
  /** An answer given without thought, for any seat. It also wins ties. */
  habit(question: G['question'], state: G['state']): number;
  /** Whether the question is worth a search. If not, `habit` answers it. */
  weighs(question: G['question'], state: G['state']): boolean;
  /** Whether an option need not be tried, because it is pointless or an earlier one is just like it. */
  skips?(question: G['question'], option: number): boolean;
  /** Whether the step has changed nothing before this question, so that its state can be copied as it is. */
  opensStep?(question: G['question']): boolean;
  /** Whether the move takes further steps before it can be judged. */
  goesOn?(state: G['state']): boolean;
  /** Over how many deals a question that is mostly about luck is averaged. */
  deals?(question: G['question']): number | undefined;
  /** Whether habit answers the question well enough until it is really asked. */
  isDetail?(question: G['question']): boolean;
  /** How many other answers to the later questions of the move are tried for each option of this one. */
  trials?(question: G['question']): number | undefined;
}

/** What a game adds for the bot that plays moves out. */
export interface Foresight<G extends GameTypes> {
  /** How many evaluations take about a second. */
  readonly effort: number;
  /** How many moves are played after the one in question. */
  readonly moves: number;
  /** Those moves are made by habit, for a game of so much luck that many games tell more than careful ones. */
  readonly byHabit: boolean;
  /** An option that looks this much worse than the best, in log-odds, is not played out. */
  readonly hopeless: number;
  /** Whether to stop before all the moves are played. */
  isFarEnough?(state: G['state']): boolean;
  /** Who makes the next move. */
  mover(state: G['state']): Seat;
}

/** The evaluation of a game that is won. */
export const WON = 30;
