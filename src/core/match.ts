/**
 * A game that can wait for people. It keeps the state at the start of the step and the answers given since,
 * and runs the step again for each new answer. A step costs microseconds, so this one device gives pausing,
 * cancelling, take-backs, saving in the middle of a prompt and search from any decision.
 */
import { type Decision, imagine } from './decision.ts';
import { gather } from './lists.ts';
import { Random } from './random.ts';
import type { GameTypes, Result, Rules, Seat, Viewer } from './rules.ts';
import { FinishedStep, type Step } from './step.ts';
import { type Answer, StepRun } from './step-run.ts';
import { type LogLine, lineFor } from './text.ts';
import { ViewMemory } from './view-memory.ts';

type Answers = readonly Answer[];

export class Match<G extends GameTypes = GameTypes> {
  readonly rules: Rules<G>;
  private readonly origin: G['state'];
  private readonly makeSeed: (step: number) => string;
  private lastSeed = { step: -1, seed: '' };
  private finished: FinishedStep[] = [];
  private start: G['state'];
  private answers: Answers = [];
  private asked: readonly Seat[] = [];
  private lastRun: StepRun<G> | undefined;
  private committedRun: StepRun<G> | undefined;
  /** Once it has rested, its states and views share what they can with the ones before. */
  private memory: ViewMemory<G> | undefined;

  /**
   * `seedFor` must always give a step the same seed, so that doing the same after a take-back deals the same cards.
   * `played` has the answers of each step so far. It stops at a step that they do not finish.
   */
  constructor(rules: Rules<G>, origin: G['state'], seedFor: (step: number) => string, played: readonly Answers[] = []) {
    this.rules = rules;
    this.origin = origin;
    this.makeSeed = seedFor;
    this.start = origin;
    this.advance(played);
  }

  get steps(): readonly FinishedStep[] {
    return this.finished;
  }

  /** The unfinished step. */
  get current(): Step {
    return this.stepOf(this.run, this.finished.length);
  }

  /** The true state at the open question. It must not be changed, nor leave the table. */
  get state(): G['state'] {
    return this.run.state;
  }

  /** The true state after the finished steps. It must not be changed, nor leave the table. */
  get settled(): G['state'] {
    return this.start;
  }

  get result(): Result | undefined {
    return this.rules.result(this.start);
  }

  get deciding(): Seat[] {
    return [...this.asked];
  }

  prompt(seat: Seat): G['prompt'] | undefined {
    const question = this.questionFor(seat);
    return question && this.rules.prompt(this.run.state, question);
  }

  view(viewer: Viewer): G['view'] {
    const { rules, memory, start } = this;
    const { state, answers } = this.runSeenBy(viewer);
    if (!memory) return rules.view(state, viewer);
    return memory.view(state, viewer, answers.length === 0 && rules.asksAtOnce?.(start) ? start : state);
  }

  /** Of `settled`, with every card shown. */
  settledView(): G['view'] {
    return this.memory?.view(this.start, 'all') ?? this.rules.view(this.start, 'all');
  }

  log(viewer: Viewer, fromStep = 0): LogLine[] {
    const lines = gather(this.finished.slice(fromStep), (step) => step.log);
    return lines.concat(this.runSeenBy(viewer).lines).map((line) => lineFor(line, viewer));
  }

  /**
   * Gives `key`, then the `further` keys for as long as each is open to the seat, and returns how many it gave in all.
   * Throws `AnswerError` if `key` is not open to the seat. Whatever is thrown, the match is unchanged.
   */
  answer(seat: Seat, key: string, further: readonly string[] = []): number {
    const offered = further.map((key) => ({ seat, key }));
    return 1 + this.advance([[...this.answers, { seat, key }]], offered);
  }

  /** Whether the seat's last answer can be withdrawn without anyone having learnt anything. */
  canGoBack(seat: Seat): boolean {
    return this.answers.at(-1)?.seat === seat && this.unseenAnswers > 0;
  }

  /** How many of the step's last answers only their seat knows of. */
  get unseenAnswers(): number {
    const { answers, committedAt = 0 } = this.run;
    return answers.length - committedAt;
  }

  /** Returns to the moment when `steps` steps had finished and `answers` answers of the next had been given. */
  rewind(steps: number, answers: number): void {
    const played = [...this.finished, this.current];
    if (steps < this.finished.length) {
      this.finished = this.finished.slice(0, steps);
      this.start = this.origin;
      for (const step of this.finished) this.start = new StepRun(this.rules, this.start, step.seed, step.answers).state;
    }
    this.advance([played[steps]?.answers.slice(0, answers) ?? []]);
  }

  /**
   * For a server, which holds many waiting games. It lets go of the state at the open question, which is worked out
   * again when needed, and packs the finished steps. From now on nobody may change a view.
   */
  rest(): void {
    this.memory ??= new ViewMemory(this.rules);
    this.memory.rest();
    for (let i = this.finished.length - 1; this.finished[i]?.isPacked === false; i--) this.finished[i]?.pack();
    this.lastRun = undefined;
    this.committedRun = undefined;
  }

  /** The seat's open question as a bot takes it, with the key of each option. */
  decision(seat: Seat): (Decision<G> & { keys: string[] }) | undefined {
    const question = this.questionFor(seat);
    if (!question) return undefined;
    const { rules, run } = this;
    const step = { start: this.start, random: Random.from(this.seedFor(this.finished.length)), trail: run.trail };
    return {
      question,
      state: run.state,
      keys: rules.keys(run.state, question),
      step,
      imagine: (random, chooser, onLuck) => imagine(rules, step, seat, random, chooser, onLuck),
    };
  }

  /** A server's seeds are hashes, and one move asks for the same one many times. */
  private seedFor(step: number): string {
    if (step !== this.lastSeed.step) this.lastSeed = { step, seed: this.makeSeed(step) };
    return this.lastSeed.seed;
  }

  private get run(): StepRun<G> {
    this.lastRun ??= new StepRun(this.rules, this.start, this.seedFor(this.finished.length), this.answers);
    return this.lastRun;
  }

  private questionFor(seat: Seat): G['question'] | undefined {
    return this.run.open.find((question) => question.seat === seat);
  }

  /** Others see nothing of answers that could still be withdrawn. */
  private runSeenBy(viewer: Viewer): StepRun<G> {
    const { answers, committedAt = 0 } = this.run;
    if (viewer === 'all' || answers.length <= committedAt || answers.at(-1)?.seat === viewer) return this.run;
    const seed = this.seedFor(this.finished.length);
    this.committedRun ??= new StepRun(this.rules, this.start, seed, answers.slice(0, committedAt));
    return this.committedRun;
  }

  private stepOf(run: StepRun<G>, index: number): Step {
    return { seed: this.seedFor(index), answers: run.answers, log: run.lines, committedAt: run.committedAt };
  }

  /** Runs up to the next open question, and keeps nothing unless all of it ran. Returns how many `offered` it took. */
  private advance(steps: readonly Answers[], offered: Answers = []): number {
    const done: FinishedStep[] = [];
    let start = this.start;
    let taken = 0;
    const runNext = (): StepRun<G> => {
      const answers = steps[done.length] ?? [];
      const seed = this.seedFor(this.finished.length + done.length);
      const run = new StepRun(this.rules, start, seed, answers, { offered: offered.slice(taken) });
      taken += run.answers.length - answers.length;
      return run;
    };
    let run = runNext();
    while (run.open.length === 0 && !this.rules.result(start)) {
      done.push(
        new FinishedStep(this.stepOf(run, this.finished.length + done.length), done.at(-1) ?? this.finished.at(-1)),
      );
      start = run.state;
      run = runNext();
    }
    if (start !== this.start) this.start = (this.memory && this.rules.sharingWith?.(start, this.start)) || start;
    this.finished.push(...done);
    this.answers = run.answers;
    this.asked = run.open.map((question) => question.seat);
    this.lastRun = run;
    this.committedRun = undefined;
    return taken;
  }
}
