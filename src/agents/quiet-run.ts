/** As a `StepRun`, for speed: answers are indexes, and nothing is said or noted for taking back. */
import { type Chance, Random } from '../core/random.ts';
import type { GameTypes, Host, Rules, Seat } from '../core/rules.ts';

export interface Pick {
  readonly seat: Seat;
  readonly option: number;
}

/** A step, with the answers given to it so far. */
export interface Attempted<G extends GameTypes> {
  readonly rules: Rules<G>;
  /** The seed of each step, by its number. */
  readonly seeds: (step: number) => string;
  readonly number: number;
  readonly picks: readonly Pick[];
}

interface Company<G extends GameTypes> {
  /** Told of each pick as it is taken. */
  hear?(question: G['question'], pick: Pick, state: G['state']): void;
  /** Asked when the step's picks have run out. It adds its answer to them. */
  ask?(open: readonly G['question'][]): Pick | undefined;
}

const UNWIND = Symbol('unwind');

export class QuietRun<G extends GameTypes> implements Host<G['question']>, Chance {
  private readonly state: G['state'];
  /** The questions waiting for an answer, unless the step has finished. */
  open: readonly G['question'][] | undefined;
  /** Whether every one of them must be answered before anything happens. */
  needsAll = false;
  /** As `StepSoFar` has it. */
  readonly trail: number[] = [];
  /** Since the last answer. */
  commits = 0;
  readonly log = undefined;
  readonly chance: Chance = this;
  private readonly step: Attempted<G>;
  private readonly company: Company<G> | undefined;
  private random: Random | undefined;
  private used = 0;

  /** It changes `state`. `opening` is the step's first question, if it is at hand. */
  constructor(step: Attempted<G>, state: G['state'], opening?: G['question'], company?: Company<G>) {
    const { rules } = step;
    this.step = step;
    this.company = company;
    this.state = state;
    try {
      if (opening && rules.stepWith) rules.stepWith(this.state, opening, this.choose(opening), this);
      else rules.step(this.state, this);
    } catch (thrown) {
      if (thrown !== UNWIND) throw thrown;
    }
  }

  choose(question: G['question']): number {
    const pick = this.step.picks[this.used] ?? this.waitAt([question]);
    this.trail.push(this.take(question, pick));
    return pick.option;
  }

  chooseAll(questions: readonly G['question'][]): number[] {
    const options = questions.map(() => 0);
    this.needsAll = true;
    for (let waiting = questions; waiting.length > 0; ) {
      const { question, option } = this.firstAnswered(waiting);
      options[questions.indexOf(question)] = option;
      waiting = waiting.filter((other) => other !== question);
    }
    this.needsAll = false;
    this.trail.push(...options);
    return options;
  }

  chooseFirst(questions: readonly G['question'][]): { question: G['question']; option: number } {
    const chosen = this.firstAnswered(questions);
    this.trail.push(questions.indexOf(chosen.question), chosen.option);
    return chosen;
  }

  commit(): void {
    this.commits++;
  }

  below(bound: number): number {
    return this.source.below(bound);
  }

  shuffle<T>(items: T[]): void {
    this.source.shuffle(items);
  }

  private get source(): Random {
    this.random ??= Random.from(this.step.seeds(this.step.number));
    return this.random;
  }

  private firstAnswered(questions: readonly G['question'][]): { question: G['question']; option: number } {
    const pick = this.step.picks[this.used] ?? this.waitAt(questions);
    const question = questions.find(({ seat }) => seat === pick.seat) as G['question'];
    return { question, option: this.take(question, pick) };
  }

  private take(question: G['question'], pick: Pick): number {
    this.used++;
    this.commits = 0;
    this.company?.hear?.(question, pick, this.state);
    return pick.option;
  }

  private waitAt(questions: readonly G['question'][]): Pick {
    const pick = this.company?.ask?.(questions);
    if (pick) return pick;
    this.open = questions;
    throw UNWIND;
  }
}
