/**
 * A game at one open question. It never changes: an answer makes another, so a clone costs nothing. It plays without
 * words, and leaves views, prompts and the log to a `Match` of its one step, made when they are first asked for.
 */
import { type Decision, imagine } from '../core/decision.ts';
import { NONE } from '../core/lists.ts';
import { Match } from '../core/match.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Result, Rules, Seat, Viewer } from '../core/rules.ts';
import { type Answer, isResignation, StepRun } from '../core/step-run.ts';
import { type LogLine, lineFor } from '../core/text.ts';
import { dealtAgain } from './dealt-again.ts';
import { answersTo, linesOf, type Origin, type Past, replay, retell } from './past.ts';
import type { Playable } from './playable.ts';
import { type Attempted, type Pick, QuietRun } from './quiet-run.ts';

interface StepUnderWay<G extends GameTypes> extends Attempted<G> {
  readonly before: Past<G>;
  readonly start: G['state'];
  readonly opening: G['question'] | undefined;
}

/** As a table seeds them, so that the same seed and answers make the same game there. */
export const stepSeeds =
  (seed: string) =>
  (step: number): string =>
    `${seed} ${step}`;

export class Moment<G extends GameTypes = GameTypes> {
  readonly playable: Playable<G>;
  /** The true state at the open questions. It must not be changed, nor reach a program. */
  readonly state: G['state'];
  /** None once the game is over. */
  readonly open: readonly G['question'][];
  private readonly step: StepUnderWay<G>;
  private readonly trail: readonly number[];
  private match: Match<G> | undefined;

  private constructor(
    playable: Playable<G>,
    step: StepUnderWay<G>,
    state: G['state'],
    open: readonly G['question'][],
    trail: readonly number[],
  ) {
    this.playable = playable;
    this.step = step;
    this.state = state;
    this.open = open;
    this.trail = trail;
  }

  /** The first question from a state between steps, which it takes over. */
  static from<G extends GameTypes>(playable: Playable<G>, origin: Origin<G>, seeds: Attempted<G>['seeds']): Moment<G> {
    return Moment.between(playable, origin, origin.state, seeds, 0);
  }

  private static between<G extends GameTypes>(
    playable: Playable<G>,
    before: Past<G>,
    start: G['state'],
    seeds: Attempted<G>['seeds'],
    number: number,
  ): Moment<G> {
    const { rules } = playable.game;
    const isOver = rules.result(start) !== undefined;
    const opening = isOver ? undefined : playable.opening(start);
    const step = { rules, seeds, number, picks: NONE, before, start, opening };
    if (isOver || opening) return new Moment(playable, step, start, opening ? [opening] : NONE, NONE);
    return Moment.run(playable, step);
  }

  private static run<G extends GameTypes>(playable: Playable<G>, step: StepUnderWay<G>): Moment<G> {
    const state = step.rules.copy(step.start);
    const { open, trail } = new QuietRun(step, state, step.opening);
    return open ? new Moment(playable, step, state, open, trail) : Moment.finish(playable, step, state, undefined);
  }

  private static finish<G extends GameTypes>(
    playable: Playable<G>,
    { rules, seeds, number, picks, before }: StepUnderWay<G>,
    state: G['state'],
    resignation: Answer | undefined,
  ): Moment<G> {
    const past = { rules, seeds, number, picks, before, resignation, retold: undefined };
    return Moment.between(playable, past, state, seeds, number + 1);
  }

  get result(): Result | undefined {
    return this.step.rules.result(this.step.start);
  }

  /** Whether the step has done nothing yet, so that `state` is also a state between steps. */
  get isBetweenSteps(): boolean {
    const { playable } = this;
    const { rules, picks, start } = this.step;
    if (rules !== playable.game.rules || picks.length > 0) return false;
    return this.open.every((question) => playable.opensStep(start, question));
  }

  /** For views and prompts. It holds only the step under way. */
  get told(): Match<G> {
    const { step } = this;
    this.match ??= new Match(step.rules, step.start, () => step.seeds(step.number), [answersTo(step, step.start)]);
    return this.match;
  }

  /** Every answer since the origin. */
  get answers(): Answer[] {
    return [...retell(this.step.before).steps, this.told.current].flatMap(({ answers }) => answers);
  }

  log(viewer: Viewer): LogLine[] {
    return linesOf(this.step.before)
      .map((line) => lineFor(line, viewer))
      .concat(this.told.log(viewer));
  }

  /** See `replay`. */
  replayOn(state: G['state'], afterStep?: () => void): void {
    replay(this.step.before, state, afterStep);
  }

  questionFor(seat: Seat): G['question'] | undefined {
    const { open } = this;
    for (let i = 0; i < open.length; i++) if ((open[i] as G['question']).seat === seat) return open[i];
    return undefined;
  }

  keysOf(question: G['question']): string[] {
    return this.step.rules.keys(this.state, question);
  }

  /** An open question as a built-in bot takes it. */
  decision(question: G['question']): Decision<G> {
    const { rules, start, seeds, number } = this.step;
    const step = { start, random: Random.from(seeds(number)), trail: this.trail };
    return {
      question,
      state: this.state,
      step,
      imagine: (random, chooser, onLuck) => imagine(rules, step, question.seat, random, chooser, onLuck),
    };
  }

  /** The pick must be open. */
  after(pick: Pick): Moment<G> {
    const { picks } = this.step;
    return this.withPicks(picks.length === 0 ? [pick] : [...picks, pick]);
  }

  /** The answer must be open, or a resignation. */
  afterAnswer(answer: Answer): Moment<G> {
    const { seat, key } = answer;
    if (isResignation(key)) return this.afterResignation(answer);
    return this.after({ seat, option: this.keysOf(this.questionFor(seat) as G['question']).indexOf(key) });
  }

  private afterResignation(resignation: Answer): Moment<G> {
    const { step } = this;
    const answers = [...answersTo(step, step.start), resignation];
    const { state } = new StepRun(step.rules, step.start, step.seeds(step.number), answers);
    return Moment.finish(this.playable, step, state, resignation);
  }

  /** The same to `seat`, and dealt afresh otherwise. A seat that has answered in secret is asked again. */
  fork(seat: Seat, seed: string): Moment<G> {
    const seen = this.seenBy(seat);
    const { playable, step, trail } = seen;
    const { rules, before, picks } = step;
    const [seeds, dealSeed] = [stepSeeds(seed), `${seed} deal`];
    const lines = (): LogLine[] => linesOf(before).map((line) => lineFor(line, seat));
    const start = rules.copy(step.start);
    if (seen.isBetweenSteps) {
      rules.redeal(start, seat, Random.from(dealSeed));
      return Moment.from(playable, { state: start, lines }, seeds);
    }
    const forked: Rules<G> = dealtAgain(playable, rules, { seat, stepSeed: step.seeds(step.number), trail, dealSeed });
    const origin = { state: start, lines };
    const fork = Moment.run(playable, {
      rules: forked,
      seeds,
      number: 0,
      picks: NONE,
      before: origin,
      start,
      opening: undefined,
    });
    const own = !seen.questionFor(seat) && fork.questionFor(seat) && picks.findLast((pick) => pick.seat === seat);
    return own ? fork.after(own) : fork;
  }

  /** The start of this step, with a change to its state. */
  altered(change: (state: G['state']) => void): Moment<G> {
    const { rules, start, seeds, number } = this.step;
    const state = rules.copy(start);
    change(state);
    return Moment.between(this.playable, { state, lines: () => [] }, state, seeds, number);
  }

  /** The same with another past, of which only these lines are known. They include those of the step under way. */
  withLog(log: readonly LogLine[]): Moment<G> {
    const lines = log.slice(0, log.length - this.told.current.log.length);
    const step = { ...this.step, before: { state: this.step.start, lines: () => lines } };
    return new Moment(this.playable, step, this.state, this.open, this.trail);
  }

  /** Without another seat's half-made move. */
  private seenBy(seat: Seat): Moment<G> {
    const { picks } = this.step;
    if (picks.length === 0 || picks.at(-1)?.seat === seat || this.questionFor(seat)) return this;
    return this.withPicks(picks.slice(0, picks.length - this.told.unseenAnswers));
  }

  private withPicks(picks: readonly Pick[]): Moment<G> {
    const { rules, seeds, number, before, start } = this.step;
    const opening = picks.length > 0 ? this.step.opening : undefined;
    return Moment.run(this.playable, { rules, seeds, number, picks, before, start, opening });
  }
}
