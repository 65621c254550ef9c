/** The rest of a line that was chosen, kept for the later picks of its step. */
import type { Decision } from '../../core/decision.ts';
import type { GameTypes } from '../../core/rules.ts';
import type { Choice } from './evaluator.ts';

export class Plan<G extends GameTypes> {
  private readonly start: G['state'];
  private readonly before: readonly number[];
  private readonly picks: readonly Choice[];

  /** `picks` are those of every seat, from this decision on. */
  constructor({ step }: Decision<G>, picks: readonly Choice[]) {
    this.start = step.start;
    this.before = step.trail.slice();
    this.picks = picks;
  }

  /** What it has for a later decision, if all has gone as planned until then. */
  next({ step: { start, trail } }: Decision<G>, choices: readonly Choice[]): Choice | undefined {
    const made = trail.length - this.before.length;
    if (start !== this.start || made < 1) return undefined;
    const isAsPlanned = trail.every(
      (option, i) => option === (this.before[i] ?? this.picks[i - this.before.length]?.option),
    );
    return isAsPlanned ? choices.find(({ identity }) => identity === this.picks[made]?.identity) : undefined;
  }
}
