/** What happens at a table when nobody acts: a flag falls, or the time for sideboarding ends. */
import type { Limits } from '../limits.ts';
import { nextFlag } from './clock.ts';
import type { Draft } from './draft.ts';
import type { Standing } from './journal.ts';
import { startNextGame } from './playing.ts';

export interface Deadline {
  /** In uptime. */
  readonly at: number;
  enforce(draft: Draft): void;
}

export function deadlineOf({ state, clock }: Standing, limits: Limits): Deadline | undefined {
  if (!clock) return undefined;
  if (state.phase === 'between') return { at: state.phaseSince + limits.sideboardMs, enforce: startNextGame };
  const flag = state.phase === 'playing' ? nextFlag(clock) : undefined;
  return flag && { at: flag.at, enforce: (draft) => draft.play(flag.seat, { type: 'time-out' }) };
}
