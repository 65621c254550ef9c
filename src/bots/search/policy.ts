import type { GameTypes, Seat } from '../../core/rules.ts';
import type { Choice, Evaluator } from './evaluator.ts';

/** Rates options, and has each seat survey the position only at its first real question, which is most of the cost. */
export class Policy<G extends GameTypes> {
  private readonly evaluator: Evaluator<G>;
  /** A bit for each seat. */
  private surveyed: number;

  /** `hasSurveyed` is a seat whose last survey still holds. */
  constructor(evaluator: Evaluator<G>, hasSurveyed?: Seat) {
    this.evaluator = evaluator;
    this.surveyed = hasSurveyed === undefined ? 0 : 1 << hasSurveyed;
  }

  /** For when the position has moved on. */
  forget(): void {
    this.surveyed = 0;
  }

  logit(question: G['question'], state: G['state'], option: number): number {
    if ((this.surveyed & (1 << question.seat)) === 0) this.evaluator.survey(state, question.seat);
    this.surveyed |= 1 << question.seat;
    return this.evaluator.logit(state, question, option);
  }

  /** Rates the choices, puts the likeliest first and returns it. */
  rank(question: G['question'], state: G['state'], choices: Choice[]): Choice {
    for (let i = 0; i < choices.length && choices.length > 1; i++) {
      const choice = choices[i] as Choice;
      choice.logit = this.logit(question, state, choice.option);
      let place = i;
      for (; place > 0 && (choices[place - 1] as Choice).logit < choice.logit; place--)
        choices[place] = choices[place - 1] as Choice;
      choices[place] = choice;
    }
    return choices[0] as Choice;
  }
}
