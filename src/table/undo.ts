/** Where going back leads. */
import { at } from '../core/at.ts';
import type { Seat } from '../core/rules.ts';
import type { Step } from '../core/step.ts';
import { isResignation } from '../core/step-run.ts';

/** A moment of a match: this many steps had finished, and this many answers of the next had been given. */
export interface Moment {
  readonly steps: number;
  readonly answers: number;
}

/** Just before the seat's first answer in the last step that it had a part in, whatever has been seen since. Leaving is final. */
export function beforeLastAction(played: readonly Step[], seat: Seat): Moment | undefined {
  for (let steps = played.length - 1; steps >= 0; steps--) {
    const given = at(played, steps).answers;
    if (given.some(({ key }) => isResignation(key))) break;
    const answers = given.findIndex((answer) => answer.seat === seat);
    if (answers >= 0) return { steps, answers };
  }
  return undefined;
}

/** As far back in the last action as the seat can go with nothing hidden seen and nobody else's answer lost. */
export function beforeUnseenAction(played: readonly Step[], seat: Seat): Moment | undefined {
  const steps = played.findLastIndex((step) => step.answers.length > 0 || step.committedAt !== undefined);
  if (steps < 0) return undefined;
  const step = at(played, steps);
  const answers = Math.max(step.committedAt ?? 0, step.answers.findLastIndex((answer) => answer.seat !== seat) + 1);
  return answers < step.answers.length ? { steps, answers } : undefined;
}

/** The start of the last step in which anyone answered. */
export function beforeAnyLastAction(played: readonly Step[]): Moment | undefined {
  const steps = played.findLastIndex((step) => step.answers.length > 0);
  return steps < 0 || at(played, steps).answers.some(({ key }) => isResignation(key))
    ? undefined
    : { steps, answers: 0 };
}
