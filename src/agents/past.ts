/** The finished steps of a game, as a chain that its clones share. They are put into words only when asked for. */
import { at } from '../core/at.ts';
import type { GameTypes } from '../core/rules.ts';
import { type Answer, StepRun } from '../core/step-run.ts';
import type { LogLine } from '../core/text.ts';
import { type Attempted, QuietRun } from './quiet-run.ts';

interface Retold<G extends GameTypes> {
  readonly answers: readonly Answer[];
  readonly lines: readonly LogLine[];
  /** After the step. */
  readonly state: G['state'];
}

/** Where the chain starts. */
export interface Origin<G extends GameTypes> {
  readonly state: G['state'];
  /** What was said before. */
  lines(): readonly LogLine[];
}

export interface PastStep<G extends GameTypes> extends Attempted<G> {
  readonly before: Past<G>;
  readonly resignation: Answer | undefined;
  retold: Retold<G> | undefined;
}

export type Past<G extends GameTypes> = Origin<G> | PastStep<G>;

/** A step's picks, by key. */
export function answersTo<G extends GameTypes>(step: Attempted<G>, start: G['state']): Answer[] {
  const answers: Answer[] = [];
  if (step.picks.length === 0) return answers;
  new QuietRun(step, step.rules.copy(start), undefined, {
    hear: (question, { seat, option }, state) =>
      answers.push({ seat, key: at(step.rules.keys(state, question), option) }),
  });
  return answers;
}

function unwound<G extends GameTypes>(past: Past<G>): { origin: Origin<G>; chain: PastStep<G>[] } {
  const chain: PastStep<G>[] = [];
  let origin = past;
  for (; 'before' in origin; origin = origin.before) chain.push(origin);
  return { origin, chain: chain.reverse() };
}

/** Plays the steps again on `state` itself, which is a copy of the origin, as far as the first resignation. */
export function replay<G extends GameTypes>(past: Past<G>, state: G['state'], afterStep?: () => void): void {
  for (const step of unwound(past).chain) {
    if (step.resignation) return;
    new QuietRun(step, state);
    afterStep?.();
  }
}

/** Runs each step again, once. */
export function retell<G extends GameTypes>(past: Past<G>): { origin: Origin<G>; steps: Retold<G>[] } {
  const { origin, chain } = unwound(past);
  let { state } = origin;
  const steps = chain.map((step) => {
    if (!step.retold) {
      const answers = answersTo(step, state).concat(step.resignation ?? []);
      const run = new StepRun(step.rules, state, step.seeds(step.number), answers);
      step.retold = { answers, lines: run.lines, state: run.state };
    }
    state = step.retold.state;
    return step.retold;
  });
  return { origin, steps };
}

export function linesOf<G extends GameTypes>(past: Past<G>): LogLine[] {
  const { origin, steps } = retell(past);
  return origin.lines().concat(steps.flatMap(({ lines }) => lines));
}
