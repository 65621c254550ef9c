/** Plays steps in place and checks the cheap invariants after each. */
import { at } from '../../src/core/at.ts';
import type { Chooser } from '../../src/core/decision.ts';
import { type Chance, Random } from '../../src/core/random.ts';
import type { GameTypes, Host } from '../../src/core/rules.ts';
import { BrokenInvariant, type ScriptStep, type Subject } from './subject.ts';

const MOST_STEPS = 100_000;
const MOST_QUESTIONS_IN_A_STEP = 5000;

export class WatchedPlay<G extends GameTypes> implements Host<G['question']> {
  readonly log = undefined;
  readonly chance: Chance = {
    below: (bound) => this.random().below(bound),
    shuffle: (items) => this.random().shuffle(items),
  };
  /** What has been played, if it is being kept. Naming the answers costs more than giving them. */
  script: ScriptStep[] | undefined;
  steps = 0;
  private readonly subject: Subject<G>;
  private readonly state: G['state'];
  private readonly chooser: Chooser<G>;
  private readonly brokenIn: (state: G['state']) => string | undefined;
  private seed = '';
  private source: Random | undefined;
  private questions = 0;

  constructor(subject: Subject<G>, state: G['state'], chooser: Chooser<G>) {
    this.subject = subject;
    this.state = state;
    this.chooser = chooser;
    this.brokenIn = subject.watch(state);
  }

  get usedChance(): boolean {
    return this.source !== undefined;
  }

  step(seed: string): void {
    if (++this.steps > MOST_STEPS) throw new BrokenInvariant('The game does not end');
    this.seed = seed;
    this.source = undefined;
    this.questions = 0;
    this.script?.push({ seed, answers: [] });
    this.subject.game.rules.step(this.state, this);
    const broken = this.brokenIn(this.state);
    if (broken) throw new BrokenInvariant(broken);
  }

  choose(question: G['question']): number {
    if (question.options.length === 0) throw new BrokenInvariant('A question has no answer');
    if (++this.questions > MOST_QUESTIONS_IN_A_STEP) throw new BrokenInvariant('A step does not end');
    const option = this.chooser(question, this.state);
    const { rules } = this.subject.game;
    this.script?.at(-1)?.answers.push({ seat: question.seat, key: at(rules.keys(this.state, question), option) });
    return option;
  }

  chooseAll(questions: readonly G['question'][]): number[] {
    return questions.map((question) => this.choose(question));
  }

  chooseFirst(questions: readonly G['question'][]): { question: G['question']; option: number } {
    const question = at(questions, this.steps % questions.length);
    return { question, option: this.choose(question) };
  }

  commit(): void {}

  private random(): Random {
    this.source ??= Random.from(this.seed);
    return this.source;
  }
}
