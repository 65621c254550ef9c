/** Runs one step on the answers given so far, and unwinds it at the first question that they leave open. */
import { at } from './at.ts';
import { type Chance, Random } from './random.ts';
import type { GameTypes, Host, Resignation, Rules, Seat } from './rules.ts';
import type { LogLine } from './text.ts';

export interface Answer {
  readonly seat: Seat;
  /** An option's key, or a `Resignation`, which any seat may give at any time. */
  readonly key: string;
}

/** The answer fits no open question: it is stale, or the rules have changed since it was recorded. */
export class AnswerError extends Error {
  override readonly name = 'AnswerError';
}

export const isResignation = (key: string): key is Resignation => key === 'conceded' || key === 'timed-out';

/** Thrown through the rules code. Not an Error, which would cost a stack trace each time. */
const UNWIND = Symbol('unwind');

interface RunOptions {
  /** After the answers, it takes these for as long as they fit. */
  readonly offered?: readonly Answer[];
  /** It writes no log. */
  readonly isQuiet?: boolean;
}

export class StepRun<G extends GameTypes> implements Host<G['question']> {
  /** The state at the open question, or after the step. */
  state: G['state'];
  /** The questions waiting for an answer; none once the step has finished. */
  open: readonly G['question'][] = [];
  lines: LogLine[] = [];
  readonly trail: number[] = [];
  /** How many of the answers had been given when the step last committed; `undefined` if it has not. */
  committedAt: number | undefined;
  readonly chance: Chance;
  readonly log: ((line: LogLine) => void) | undefined;
  answers: readonly Answer[];
  /** How many of the answers must fit. */
  private readonly firm: number;
  private readonly rules: Rules<G>;
  private used = 0;

  constructor(
    rules: Rules<G>,
    start: G['state'],
    seed: string,
    answers: readonly Answer[],
    { offered, isQuiet }: RunOptions = {},
  ) {
    this.rules = rules;
    this.log = isQuiet ? undefined : (line) => void this.lines.push(line);
    this.answers = offered?.length ? [...answers, ...offered] : answers;
    this.firm = answers.length;
    this.state = rules.copy(start);
    let random: Random | undefined;
    const drawn = (): Random => {
      this.commit();
      random ??= Random.from(seed);
      return random;
    };
    this.chance = { below: (bound) => drawn().below(bound), shuffle: (items) => drawn().shuffle(items) };
    try {
      if (!rules.result(start)) rules.step(this.state, this);
    } catch (thrown) {
      if (thrown !== UNWIND) throw thrown;
      this.resignIfAsked(start);
    }
    if (this.used < answers.length) throw new AnswerError('Nothing is being asked.');
    if (this.used < this.answers.length) this.answers = this.answers.slice(0, this.used);
  }

  commit(): void {
    this.committedAt = this.used;
  }

  choose(question: G['question']): number {
    const { option } = this.nextAnswer([question]);
    this.trail.push(option);
    return option;
  }

  chooseAll(questions: readonly G['question'][]): number[] {
    const options = questions.map(() => 0);
    for (let waiting = questions; waiting.length > 0; ) {
      const { question, option } = this.nextAnswer(waiting);
      options[questions.indexOf(question)] = option;
      waiting = waiting.filter((other) => other !== question);
    }
    this.trail.push(...options);
    return options;
  }

  chooseFirst(questions: readonly G['question'][]): { question: G['question']; option: number } {
    const chosen = this.nextAnswer(questions);
    this.trail.push(questions.indexOf(chosen.question), chosen.option);
    return chosen;
  }

  private nextAnswer(questions: readonly G['question'][]): { question: G['question']; option: number } {
    const previous = this.answers[this.used - 1];
    if (previous && questions.some((question) => question.seat !== previous.seat)) this.commit();
    const answer = this.answers[this.used];
    if (answer && !isResignation(answer.key)) {
      const question = questions.find(({ seat }) => seat === answer.seat);
      const option = question ? this.rules.keys(this.state, question).indexOf(answer.key) : -1;
      if (question && option >= 0) {
        this.used++;
        return { question, option };
      }
      if (this.used < this.firm) {
        throw new AnswerError(question ? `"${answer.key}" is not one of the options.` : 'It is not your decision.');
      }
    }
    this.open = questions;
    throw UNWIND;
  }

  /** A resignation ends the step. If the others play on, its half-made action is void. */
  private resignIfAsked(start: G['state']): void {
    if (this.used >= this.firm) return;
    const { seat, key } = at(this.answers, this.used++);
    if (!isResignation(key)) return;
    const startAgain = (): void => {
      this.state = this.rules.copy(start);
      this.lines = [];
    };
    this.open = [];
    const wasSeen = this.committedAt !== undefined;
    if (!wasSeen) startAgain();
    this.rules.resign(this.state, seat, key, this);
    if (wasSeen && !this.rules.result(this.state)) {
      startAgain();
      this.rules.resign(this.state, seat, key, this);
    }
    this.commit();
  }
}
