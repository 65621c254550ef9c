/** One deal of the cards that a seat cannot see, in which a move can be tried any number of times with the same luck. */
import { at } from '../../core/at.ts';
import type { Decision } from '../../core/decision.ts';
import type { Guide } from '../../core/guide.ts';
import type { Chance, Random } from '../../core/random.ts';
import type { GameTypes, Host, Rules, Seat } from '../../core/rules.ts';
import type { Evaluator } from './evaluator.ts';

/** What a deal needs of whoever searches it. */
export interface Searcher<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly guide: Pick<Guide<G>, 'opensStep' | 'goesOn'>;
  work: number;
}

const WORK_A_STEP = 150;
const WORK_AN_OPTION = 8;

export type Chooser<G extends GameTypes> = (question: G['question'], state: G['state'], attempt: Attempt<G>) => number;

/** One try at a move, and the host of its steps. */
export class Attempt<G extends GameTypes> implements Host<G['question']>, Chance {
  readonly log = undefined;
  readonly chance: Chance = this;
  /** Whether a hidden card has been seen or chance drawn, so that it might go otherwise in another deal. */
  metLuck = false;
  drewChance = false;
  state: G['state'] = undefined;
  first: G['question'] | undefined;
  private readonly evaluator: Searcher<G>;
  private readonly seat: Seat;
  private readonly chooser: Chooser<G>;
  private readonly seed: Random;
  private random: Random | undefined;

  constructor(evaluator: Searcher<G>, seat: Seat, luck: Random, chooser: Chooser<G>) {
    this.evaluator = evaluator;
    this.seat = seat;
    this.seed = luck;
    this.chooser = chooser;
  }

  get luck(): Random {
    this.random ??= this.seed.copy();
    return this.random;
  }

  /** Plays a whole move on the state. */
  move(): void {
    this.evaluator.work += WORK_A_STEP;
    this.evaluator.rules.step(this.state, this);
    this.finishMove();
  }

  finishMove(): void {
    const { evaluator, state } = this;
    for (; evaluator.guide.goesOn(state) && !evaluator.rules.result(state); evaluator.work += WORK_A_STEP / 8)
      evaluator.rules.step(state, this);
  }

  answer(question: G['question'], state: G['state']): number {
    this.evaluator.work += WORK_AN_OPTION * Math.min(64, question.options.length);
    this.first ??= question;
    return this.chooser(question, state, this);
  }

  choose(question: G['question']): number {
    return this.answer(question, this.state);
  }

  chooseAll(questions: readonly G['question'][]): number[] {
    return questions.map((question) => this.choose(question));
  }

  chooseFirst(questions: readonly G['question'][]): { question: G['question']; option: number } {
    const question = questions.find(({ seat }) => seat === this.seat) ?? at(questions, 0);
    return { question, option: this.choose(question) };
  }

  commit(): void {
    this.metLuck = true;
  }

  below(bound: number): number {
    this.metLuck = this.drewChance = true;
    return this.luck.below(bound);
  }

  shuffle<T>(items: T[]): void {
    this.metLuck = this.drewChance = true;
    this.luck.shuffle(items);
  }
}

export class Determinization<G extends GameTypes, S extends Searcher<G> = Evaluator<G>> {
  readonly evaluator: S;
  readonly seat: Seat;
  private readonly luck: Random;
  /** A state between steps with nothing hidden any more, or else a decision in the middle of a step. */
  private readonly start: G['state'] | undefined;
  private readonly decision: Decision<G> | undefined;
  private opening: G['question'] | undefined;

  private constructor(evaluator: S, seat: Seat, luck: Random, start?: G['state'], decision?: Decision<G>) {
    this.evaluator = evaluator;
    this.seat = seat;
    this.luck = luck;
    this.start = start;
    this.decision = decision;
  }

  /** A deal that agrees with what the deciding seat knows. */
  static of<G extends GameTypes, S extends Searcher<G>>(
    evaluator: S,
    decision: Decision<G>,
    random: Random,
  ): Determinization<G, S> {
    const { rules, guide } = evaluator;
    const { question } = decision;
    const luck = random.fork();
    if (!guide.opensStep(question)) return new Determinization(evaluator, question.seat, luck, undefined, decision);
    const start = rules.copy(decision.state);
    rules.redeal(start, question.seat, luck);
    evaluator.work += WORK_A_STEP;
    return new Determinization(evaluator, question.seat, luck, start);
  }

  /** A state between steps, taken as it is. */
  static at<G extends GameTypes, S extends Searcher<G>>(
    evaluator: S & Searcher<G>,
    state: G['state'],
    seat: Seat,
    luck: Random,
  ): Determinization<G, S> {
    return new Determinization(evaluator, seat, luck, state);
  }

  /** The same deal, some moves on. */
  after(state: G['state']): Determinization<G, S> {
    return new Determinization(this.evaluator, this.seat, this.luck, state);
  }

  /**
   * Plays the move on a new state, with `chooser` answering for every seat. After the first time, it may be handed the
   * opening question of an earlier attempt, whose cards it must not read.
   */
  play(chooser: Chooser<G>): Attempt<G> {
    const { evaluator, decision, start, opening } = this;
    const { rules } = evaluator;
    const attempt = new Attempt(evaluator, this.seat, this.luck, chooser);
    evaluator.work += WORK_A_STEP;
    if (decision) {
      evaluator.work += WORK_A_STEP + WORK_AN_OPTION * decision.step.trail.length;
      const answer = (question: G['question'], state: G['state']): number => attempt.answer(question, state);
      attempt.state = decision.imagine(attempt.luck, answer, () => attempt.commit());
    } else {
      attempt.state = rules.copy(start);
      if (opening && rules.stepWith) rules.stepWith(attempt.state, opening, chooser(opening, start, attempt), attempt);
      else rules.step(attempt.state, attempt);
      if (!opening && attempt.first && evaluator.guide.opensStep(attempt.first)) this.opening = attempt.first;
    }
    attempt.finishMove();
    return attempt;
  }

  /** As `play`, for a deal that is not needed again, which saves a copy. */
  playOnce(chooser: Chooser<G>): Attempt<G> {
    if (this.decision) return this.play(chooser);
    const attempt = new Attempt(this.evaluator, this.seat, this.luck, chooser);
    attempt.state = this.start;
    attempt.move();
    return attempt;
  }
}
