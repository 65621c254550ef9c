/** Turns a match's steps into recorded ones. It keeps none of what it wrote, and a table that is never saved pays nothing. */
import type { Match } from '../core/match.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import type { Step } from '../core/step.ts';
import { StepRun } from '../core/step-run.ts';
import type { Writable } from '../core/writable.ts';
import { changeBetween } from './changes.ts';
import { playedStep, type RecordedStep } from './record.ts';

export class Recorder<G extends GameTypes> {
  /** How many steps have been handed out and still stand. */
  kept: number;
  private readonly rules: Rules<G>;
  private readonly origin: G['state'];
  /** The state after those steps, when it is at hand. */
  private state: G['state'] | undefined;
  /** Of that state. */
  private view: G['view'] | undefined;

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
    this.view = undefined;
  }

  /** The steps that have not been handed out yet. */
  take(match: Match<G>): RecordedStep[] {
    const { steps, settled } = match;
    if (steps.length === this.kept) return [];
    const { rules } = this;
    const after = (state: G['state'], step: Step): G['state'] =>
      new StepRun(rules, state, step.seed, step.answers).state;
    let state = this.state ?? steps.slice(0, this.kept).reduce(after, this.origin);
    let view = this.view ?? rules.view(state, 'all');
    const recorded = steps.slice(this.kept).map((step) => {
      const before = view;
      const isLast = step === steps.at(-1);
      state = isLast ? settled : after(state, step);
      view = isLast ? match.settledView() : rules.view(state, 'all');
      const { seed, answers } = playedStep(step);
      const written: Writable<RecordedStep> = { log: step.log, seed, answers };
      const change = changeBetween(before, view);
      const checkpoint = rules.checkpoint(state);
      if (change) written.change = change;
      if (checkpoint) written.checkpoint = checkpoint;
      return written;
    });
    this.kept = steps.length;
    this.state = settled;
    this.view = view;
    return recorded;
  }
}
