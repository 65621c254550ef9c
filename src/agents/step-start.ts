/** The state at the start of a step. One that was played past without a copy is made again when it is needed. */
import { at } from '../core/at.ts';
import type { GameTypes } from '../core/rules.ts';
import { type Attempted, QuietRun } from './quiet-run.ts';

export class StepStart<G extends GameTypes> {
  private known: G['state'] | undefined;
  private previous: { readonly start: StepStart<G>; readonly step: Attempted<G> } | undefined;

  /** Either the state, or the step that leads to it. */
  constructor(state: G['state'] | undefined, previous?: StepStart<G>['previous']) {
    this.known = state;
    this.previous = previous;
  }

  /** It must not be changed. */
  get state(): G['state'] {
    if (!this.previous) return this.known;
    const steps: Attempted<G>[] = [];
    let start: StepStart<G> = this;
    for (; start.previous; start = start.previous.start) steps.push(start.previous.step);
    const state = at(steps, 0).rules.copy(start.known);
    for (const step of steps.reverse()) new QuietRun(step, state);
    this.known = state;
    this.previous = undefined;
    return state;
  }
}
