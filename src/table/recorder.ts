/**
 * Turns a match's steps into recorded ones. It works the positions out again instead of keeping what it wrote,
 * so a live game holds none and a table that is never saved pays nothing.
 */

import type { Match } from '../core/match.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import type { Step } from '../core/step.ts';
import { StepRun } from '../core/step-run.ts';
import { changeBetween } from './changes.ts';
import { playedStep, type RecordedStep } from './record.ts';

export class Recorder<G extends GameTypes> {
  /** How many steps have been handed out and still stand. */
  kept: number;
  private readonly rules: Rules<G>;
  private readonly origin: G['state'];
  /** The state after those steps, when it is at hand. */
  private state: G['state'] | undefined;

  constructor(rules: Rules<G>, origin: G['state'], kept = 0, state?: G['state']) {
    this.rules = rules;
    this.origin = origin;
    this.kept = kept;
    this.state = state;
  }

  rewind(steps: number): void {
    if (steps >= this.kept) return;
    this.kept = steps;
    this.state = undefined;
  }

  /** The steps that have not been handed out yet. */
  take({ steps, settled }: Match<G>): RecordedStep[] {
    if (steps.length === this.kept) return [];
    const { rules } = this;
    const after = (state: G['state'], step: Step): G['state'] =>
      new StepRun(rules, state, step.seed, step.answers).state;
    let state = this.state ?? steps.slice(0, this.kept).reduce(after, this.origin);
    let view = rules.view(state, 'all');
    const recorded = steps.slice(this.kept).map((step) => {
      const before = { state, view };
      state = step === steps.at(-1) ? settled : after(state, step);
      view = rules.view(state, 'all', before);
      const change = changeBetween(before.view, view);
      const checkpoint = rules.checkpoint(state);
      return { log: step.log, ...playedStep(step), ...(change && { change }), ...(checkpoint ? { checkpoint } : {}) };
    });
    this.kept = steps.length;
    this.state = settled;
    return recorded;
  }
}
