/** Whose move it is, and who has any left, for a state between steps. */
import type { Seat } from '../../../core/rules.ts';
import type { Game } from '../../rules/state.ts';

export interface Tempo {
  readonly mover: Seat;
  /** A bit for each seat that has actions left before the next regroup phase. */
  readonly acting: number;
  readonly initiative: Seat;
  /** Nobody can take the initiative any more this round. */
  readonly isSettled: boolean;
  /** The last action was a pass, so the mover can end the phase. */
  readonly mayEnd: boolean;
}

const EVERYONE = -1;

const phaseOver = (initiative: Seat): Tempo => ({
  mover: initiative,
  acting: 0,
  initiative,
  isSettled: true,
  mayEnd: false,
});

export function tempoOf({ next, active, initiative, initiativeTaken, passers }: Game): Tempo {
  if (next === 'regroup') return phaseOver(initiative);
  if (next !== 'action') return { mover: initiative, acting: EVERYONE, initiative, isSettled: false, mayEnd: false };
  const acting = initiativeTaken ? ~(1 << initiative) : EVERYONE;
  return { mover: active, acting, initiative, isSettled: initiativeTaken, mayEnd: passers !== 0 };
}

/** As it would be if the mover ended the phase now, taking the initiative if that is still there. */
export const ifEnded = ({ mover, initiative, isSettled }: Tempo): Tempo => phaseOver(isSettled ? initiative : mover);

export const canStillAct = ({ acting }: Tempo, seat: Seat): boolean => (acting & (1 << seat)) !== 0;
