/**
 * A game at one open question. It never changes: an answer makes another, so a clone costs nothing. It plays without
 * words, and leaves views, prompts and the log to a `Match` of its one step, made when they are first asked for.
 */
import { type Decision, imagine } from '../core/decision.ts';
import { NONE } from '../core/lists.ts';
import { Match } from '../core/match.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Result, Seat, Viewer } from '../core/rules.ts';
import { type Answer, isResignation, StepRun } from '../core/step-run.ts';
import { type LogLine, lineFor } from '../core/text.ts';
import { dealtAgain } from './dealt-again.ts';
import { answersTo, linesOf, type Origin, type Past, replay, retell } from './past.ts';
import type { Playable } from './playable.ts';
import { type Attempted, type Pick, QuietRun } from './quiet-run.ts';
import { StepStart } from './step-start.ts';

interface StepUnderWay<G extends GameTypes> extends Attempted<G> {
  readonly before: Past<G>;
  readonly start: StepStart<G>;
  readonly opening: G['question'] | undefined;
}

/** As a table seeds them, so that the same seed and answers make the same game there. */
export const stepSeeds =
  (seed: string) =>
  (step: number): string =>
    `${seed} ${step}`;

export class Moment<G extends GameTypes = GameTypes> {
  readonly playable: Playable<G>;
  /** None once the game is over. */
  readonly open: readonly G['question'][];
  readonly result: Result | undefined;
  private readonly step: StepUnderWay<G>;
  /** Absent while the step has changed nothing. */
  private readonly midway: G['state'] | undefined;
  private readonly trail: readonly number[];
  private readonly needsAll: boolean;
  private match: Match<G> | undefined;

  private constructor(
    playable: Playable<G>,
    step: StepUnderWay<G>,
    midway: G['state'] | undefined,
    open: readonly G['question'][],
    trail: readonly number[],
    needsAll = false,
    result?: Result,
  ) {
    this.playable = playable;
    this.step = step;
    this.midway = midway;
    this.open = open;
    this.trail = trail;
    this.needsAll = needsAll;
    this.result = result;
  }

  /** The first question from a state between steps, which must not be changed afterwards. */
  static from<G extends GameTypes>(playable: Playable<G>, origin: Origin<G>, seeds: Attempted<G>['seeds']): Moment<G> {
    return Moment.between(playable, origin, new StepStart(origin.state), seeds, 0);
  }

  private static between<G extends GameTypes>(
    playable: Playable<G>,
    before: Past<G>,
    start: StepStart<G>,
    seeds: Attempted<G>['seeds'],
    number: number,
  ): Moment<G> {
    const { rules } = playable.game;
    const result = rules.result(start.state);
    const opening = result ? undefined : playable.opening(start.state);
    const step = { rules, seeds, number, picks: NONE, before, start, opening };
    if (result || opening)
      return new Moment(playable, step, undefined, opening ? [opening] : NONE, NONE, false, result);
    return Moment.run(playable, step);
  }

  private static run<G extends GameTypes>(playable: Playable<G>, step: StepUnderWay<G>): Moment<G> {
    const state = step.rules.copy(step.start.state);
    const { open, trail, needsAll } = new QuietRun(step, state, step.opening);
    if (!open) return Moment.finish(playable, step, state, undefined);
    return new Moment(playable, step, state, open, trail, needsAll);
  }

  private static finish<G extends GameTypes>(
    playable: Playable<G>,
    { rules, seeds, number, picks, before }: StepUnderWay<G>,
    state: G['state'],
    resignation: Answer | undefined,
  ): Moment<G> {
    const past = { rules, seeds, number, picks, before, resignation, retold: undefined };
    return Moment.between(playable, past, new StepStart(state), seeds, number + 1);
  }

  /** The true state at the open questions. It must not be changed, nor reach a program. */
  get state(): G['state'] {
    return this.midway ?? this.step.start.state;
  }

  /** Whether the step has done nothing yet, so that `state` is also a state between steps. */
  get isBetweenSteps(): boolean {
    const { playable } = this;
    const { rules, picks, start } = this.step;
    if (rules !== playable.game.rules || picks.length > 0) return false;
    return this.open.every((question) => playable.opensStep(start.state, question));
  }

  /** For views and prompts. It holds only the step under way. */
  get told(): Match<G> {
    const { step } = this;
    const start = step.start.state;
    this.match ??= new Match(step.rules, start, () => step.seeds(step.number), [answersTo(step, start)]);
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
    const { rules, start, seeds, number, picks } = this.step;
    if (picks.length > 0 && !this.midway) {
      // The question was foreseen, and a bot expects the state as the step leaves it there.
      const run = Moment.run(this.playable, this.step);
      return run.decision(run.questionFor(question.seat) as G['question']);
    }
    const step = { start: start.state, random: Random.from(seeds(number)), trail: this.trail };
    return {
      question,
      state: this.state,
      step,
      imagine: (random, chooser, onLuck) => imagine(rules, step, question.seat, random, chooser, onLuck),
    };
  }

  /** The pick must be open. Where the next question is plain already, the step is not run to find it. */
  after(pick: Pick): Moment<G> {
    const { playable, midway, open } = this;
    const { rules, seeds, number, before, start, opening, picks: earlier } = this.step;
    const picks = earlier.length === 0 ? [pick] : [...earlier, pick];
    const step = { rules, seeds, number, picks, before, start, opening };
    if (this.needsAll && open.length > 1) {
      const waiting = open.filter(({ seat }) => seat !== pick.seat);
      return new Moment(playable, step, midway, waiting, this.trail, true);
    }
    const sequel = opening && earlier.length === 0 ? playable.sequel?.(start.state, opening, pick.option) : undefined;
    return sequel ? new Moment(playable, step, undefined, [sequel], [pick.option]) : Moment.run(playable, step);
  }

  /**
   * Plays on for as long as `ask` answers at once, with no copy and no pause, as a simulation does. `ask` must not keep
   * the state, but may keep `here`, which makes the moment of its question at any time.
   */
  playOn(
    ask: (open: readonly G['question'][], state: G['state'], here: () => Moment<G>) => Pick | undefined,
  ): Moment<G> {
    const { playable } = this;
    const { seeds } = this.step;
    let { rules, number, before, start } = this.step;
    const state = rules.copy(start.state);
    for (let given = [...this.step.picks]; !rules.result(state); given = []) {
      const picks = given;
      const step = { rules, seeds, number, picks, before, start, opening: undefined };
      const { open, trail, needsAll } = new QuietRun(step, state, undefined, {
        ask(questions) {
          const count = picks.length;
          let moment: Moment<G> | undefined;
          const here = () => (moment ??= Moment.run(playable, { ...step, picks: picks.slice(0, count) }));
          const pick = ask(questions, state, here);
          if (pick) picks.push(pick);
          return pick;
        },
      });
      if (open) return new Moment(playable, step, state, open, trail, needsAll);
      const past = { rules, seeds, number: number++, picks, before, resignation: undefined, retold: undefined };
      before = past;
      start = new StepStart<G>(undefined, { start, step: past });
      rules = playable.game.rules;
    }
    return Moment.between(playable, before, new StepStart(state), seeds, number);
  }

  /** The answer must be open, or a resignation. */
  afterAnswer(answer: Answer): Moment<G> {
    const { seat, key } = answer;
    if (isResignation(key)) return this.afterResignation(answer);
    return this.after({ seat, option: this.keysOf(this.questionFor(seat) as G['question']).indexOf(key) });
  }

  private afterResignation(resignation: Answer): Moment<G> {
    const { step } = this;
    const start = step.start.state;
    const answers = [...answersTo(step, start), resignation];
    const { state } = new StepRun(step.rules, start, step.seeds(step.number), answers);
    return Moment.finish(this.playable, step, state, resignation);
  }

  /** The same to `seat`, and dealt afresh otherwise. A seat that has answered in secret is asked again. */
  fork(seat: Seat, seed: string): Moment<G> {
    const seen = this.seenBy(seat);
    const { playable, step } = seen;
    if (seen.isBetweenSteps) {
      const origin = seen.originFor(seat);
      step.rules.redeal(origin.state, seat, Random.from(`${seed} deal`));
      return Moment.from(playable, origin, stepSeeds(seed));
    }
    if (seen.questionFor(seat)) return seen.forkAt(seat, seed);
    const fork = seen.forkBeforeListing(seat, seed) ?? seen.forkAt(seat, seed);
    const own = fork.questionFor(seat) && step.picks.findLast((pick) => pick.seat === seat);
    return own ? fork.after(own) : fork;
  }

  private originFor(seat: Seat): Origin<G> {
    const { rules, start, before } = this.step;
    return { state: rules.copy(start.state), lines: () => linesOf(before).map((line) => lineFor(line, seat)) };
  }

  private forkAt(seat: Seat, seed: string, commit?: number): Moment<G> {
    const { playable, step, trail } = this;
    const point = { seat, stepSeed: step.seeds(step.number), trail, dealSeed: `${seed} deal`, commit };
    const [rules, before] = [dealtAgain(playable, step.rules, point), this.originFor(seat)];
    const seeds = stepSeeds(seed);
    return Moment.run(playable, {
      rules,
      seeds,
      number: 0,
      picks: NONE,
      before,
      start: new StepStart(before.state),
      opening: undefined,
    });
  }

  /**
   * Another seat's options may have been listed from its hidden cards, as in a search of its deck. So the deal is made
   * as it sees the last of them, or at its last answer, and is kept if `seat` cannot tell the difference.
   */
  private forkBeforeListing(seat: Seat, seed: string): Moment<G> | undefined {
    const looks = ({ told, open, result }: Moment<G>): string =>
      JSON.stringify([told.view(seat), told.log(seat), open.map((question) => question.seat), result]);
    const { commits } = new QuietRun(this.step, this.step.rules.copy(this.step.start.state));
    try {
      const fork = this.forkAt(seat, seed, commits);
      return looks(fork) === looks(this) ? fork : undefined;
    } catch {
      // The rules may have been holding a card that the deal changed.
      return undefined;
    }
  }

  /** The start of this step, with a change to its state. */
  altered(change: (state: G['state']) => void): Moment<G> {
    const { rules, start, seeds, number } = this.step;
    const state = rules.copy(start.state);
    change(state);
    return Moment.between(this.playable, { state, lines: () => [] }, new StepStart(state), seeds, number);
  }

  /** The same with another past, of which only these lines are known. They include those of the step under way. */
  withLog(log: readonly LogLine[]): Moment<G> {
    const lines = log.slice(0, log.length - this.told.current.log.length);
    const step = { ...this.step, before: { state: this.step.start.state, lines: () => lines } };
    return new Moment(this.playable, step, this.midway, this.open, this.trail, this.needsAll, this.result);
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
