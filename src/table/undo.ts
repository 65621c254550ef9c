/** Where going back leads. */
import { at } from '../core/at.ts';
import type { Match } from '../core/match.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import type { Step } from '../core/step.ts';
import { isResignation } from '../core/step-run.ts';
import type { Player } from './client.ts';
import type { GameKind } from './games.ts';

/** A moment of a match: this many steps had finished, and this many answers of the next had been given. */
export interface Moment {
  readonly steps: number;
  readonly answers: number;
}

/** Just before the seat's first answer in the last step that it had a part in, whatever has been seen since. Leaving is final. */
function beforeLastAction(played: readonly Step[], seat: Seat): Moment | undefined {
  for (let steps = played.length - 1; steps >= 0; steps--) {
    const given = at(played, steps).answers;
    if (given.some(({ key }) => isResignation(key))) break;
    const answers = given.findIndex((answer) => answer.seat === seat);
    if (answers >= 0) return { steps, answers };
  }
  return undefined;
}

/** As far back in the last action as the seat can go with nothing hidden seen and nobody else's answer lost. */
function beforeUnseenAction(played: readonly Step[], seat: Seat): Moment | undefined {
  const steps = played.findLastIndex((step) => step.answers.length > 0 || step.committedAt !== undefined);
  if (steps < 0) return undefined;
  const step = at(played, steps);
  const answers = Math.max(step.committedAt ?? 0, step.answers.findLastIndex((answer) => answer.seat !== seat) + 1);
  return answers < step.answers.length ? { steps, answers } : undefined;
}

/** The start of the last step in which anyone answered. */
function beforeAnyLastAction(played: readonly Step[]): Moment | undefined {
  const steps = played.findLastIndex((step) => step.answers.length > 0);
  return steps < 0 || at(played, steps).answers.some(({ key }) => isResignation(key))
    ? undefined
    : { steps, answers: 0 };
}

export type WayBack = 'back' | 'cancel' | 'undo' | 'take-back';

/** What decides how far a player may undo without asking. */
interface UndoTerms {
  readonly game: Pick<GameKind, 'undo'>;
  readonly players: readonly Player[];
  readonly sandbox: boolean;
}

/** Undefined when that way is not open to the seat. */
export function momentBack<G extends GameTypes>(
  way: WayBack,
  seat: Seat,
  match: Match<G>,
  { game, players, sandbox }: UndoTerms,
): Moment | undefined {
  if (match.result) return undefined;
  const played = (): Step[] => [...match.steps, match.current];
  if (way === 'take-back') return beforeLastAction(played(), seat);
  if (way === 'undo') {
    if (sandbox) return beforeAnyLastAction(played());
    if (game.undo === 'until-seen') return beforeUnseenAction(played(), seat);
    const alone = players.every(({ bot }, other) => other === seat || bot !== undefined);
    return alone ? beforeLastAction(played(), seat) : undefined;
  }
  if (!match.canGoBack(seat)) return undefined;
  if (way === 'cancel') return beforeUnseenAction(played(), seat);
  return { steps: match.steps.length, answers: match.current.answers.length - 1 };
}
