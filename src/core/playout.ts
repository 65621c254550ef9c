/** Bots playing a whole game. Questions are answered at once, so nothing is paid for being able to pause. */
import { at } from './at.ts';
import { type Bot, type Chooser, type Decision, imagine, type StepSoFar } from './decision.ts';
import { type Chance, Random } from './random.ts';
import type { GameTypes, Host, Result, Rules } from './rules.ts';

/**
 * Seeds each step as a table does, so that the same seed and answers make the same game at a table.
 * Few steps draw on chance, so a step's generator is made only when it is needed.
 */
class StepChance implements Chance {
  private readonly seeded: (suffix: string) => Random;
  private step = 0;
  private random: Random | undefined;

  constructor(seeded: (suffix: string) => Random) {
    this.seeded = seeded;
  }

  get source(): Random {
    this.random ??= this.seeded(`${this.step}`);
    return this.random;
  }

  nextStep(): void {
    this.step++;
    this.random = undefined;
  }

  below(bound: number): number {
    return this.source.below(bound);
  }

  shuffle<T>(items: T[]): void {
    this.source.shuffle(items);
  }
}

/** The host and the bots' `Decision` in one object, so that a question allocates nothing. */
class Playout<G extends GameTypes> implements Host<G['question']>, Decision<G> {
  question: G['question'] = { seat: 0, options: [] };
  readonly state: G['state'];
  readonly chance: StepChance;
  readonly log = undefined;
  private readonly rules: Rules<G>;
  private readonly bots: readonly Bot<G>[];
  private readonly thinking: Random;
  private soFar: (StepSoFar<G> & { trail: number[] }) | undefined;

  constructor(rules: Rules<G>, state: G['state'], bots: readonly Bot<G>[], seed: string) {
    this.rules = rules;
    this.state = state;
    this.bots = bots;
    const seeded = Random.series(`${seed} `);
    this.chance = new StepChance(seeded);
    this.thinking = seeded('bots');
  }

  run(afterStep: (() => void) | undefined): Result {
    const { rules, state } = this;
    const looksAhead = this.bots.some((bot) => bot.looksAhead);
    for (;;) {
      const result = rules.result(state);
      if (result) return result;
      if (looksAhead) this.soFar = { start: rules.copy(state), random: this.chance.source.copy(), trail: [] };
      rules.step(state, this);
      this.chance.nextStep();
      afterStep?.();
    }
  }

  choose(question: G['question']): number {
    const option = this.ask(question);
    this.soFar?.trail.push(option);
    return option;
  }

  chooseAll(questions: readonly G['question'][]): number[] {
    const options = questions.map((question) => this.ask(question));
    this.soFar?.trail.push(...options);
    return options;
  }

  chooseFirst(questions: readonly G['question'][]): { question: G['question']; option: number } {
    const question = at(questions, 0);
    const option = this.ask(question);
    this.soFar?.trail.push(0, option);
    return { question, option };
  }

  commit(): void {}

  get step(): StepSoFar<G> {
    if (!this.soFar) throw new Error('A bot that imagines must set looksAhead');
    return this.soFar;
  }

  imagine(random: Random, chooser: Chooser<G>, onLuck?: () => void): G['state'] {
    return imagine(this.rules, this.step, this.question.seat, random, chooser, onLuck);
  }

  private ask(question: G['question']): number {
    this.question = question;
    return (this.bots[question.seat] as Bot<G>).choose(this, this.thinking);
  }
}

/** Plays `state` to its end with one bot a seat. */
export function playOut<G extends GameTypes>(
  rules: Rules<G>,
  state: G['state'],
  bots: readonly Bot<G>[],
  seed: string,
  afterStep?: () => void,
): Result {
  return new Playout(rules, state, bots, seed).run(afterStep);
}
