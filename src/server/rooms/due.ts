/** What happens at a table when nobody acts: a flag falls, or the time for sideboarding ends. */
import type { Table } from '../../table/table.ts';
import type { Limits } from '../limits.ts';
import { nextFlag } from './clock.ts';
import type { Edit } from './edit.ts';
import type { Summary } from './entry.ts';
import { flagFalls } from './playing.ts';
import { startNextGame } from './sideboarding.ts';
import { timeUp } from './stage.ts';

export interface Deadline {
  /** In uptime. */
  readonly at: number;
  enforce(edit: Edit): void;
}

/** Not a room whose game these rules cannot run. */
export const isTimed = ({ state }: Summary, table: Table | undefined): boolean =>
  table !== undefined || state.games === 0;

export function enforceDeadline(edit: Edit): boolean {
  const deadline = isTimed(edit.before, edit.table) && deadlineOf(edit.before, edit.limits);
  if (!deadline || deadline.at > edit.now) return false;
  deadline.enforce(edit);
  return true;
}

export function deadlineOf({ state, clock }: Summary, limits: Limits): Deadline | undefined {
  // Bots are ready at once.
  if (state.phase === 'between' && state.ready.length === state.seats.length) return { at: 0, enforce: startNextGame };
  if (state.phase === 'between' && state.turnEndsAt !== undefined) return { at: state.turnEndsAt, enforce: timeUp };
  if (!clock) return undefined;
  if (state.phase === 'between') return { at: state.phaseSince + limits.sideboardMs, enforce: startNextGame };
  const flag = state.phase === 'playing' ? nextFlag(clock) : undefined;
  return flag && { at: flag.at, enforce: (edit) => flagFalls(edit, flag.seat) };
}
