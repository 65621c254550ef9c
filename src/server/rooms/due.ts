/** What happens at a table when nobody acts: a flag falls, or the time for sideboarding ends. */
import type { Limits } from '../limits.ts';
import { nextFlag } from './clock.ts';
import type { Edit } from './edit.ts';
import type { Summary } from './entry.ts';
import { startNextGame } from './playing.ts';

export interface Deadline {
  /** In uptime. */
  readonly at: number;
  enforce(edit: Edit): void;
}

export function deadlineOf({ state, clock }: Summary, limits: Limits): Deadline | undefined {
  if (!clock) return undefined;
  if (state.phase === 'between') return { at: state.phaseSince + limits.sideboardMs, enforce: startNextGame };
  const flag = state.phase === 'playing' ? nextFlag(clock) : undefined;
  return flag && { at: flag.at, enforce: (edit) => edit.play(flag.seat, { type: 'time-out' }) };
}
