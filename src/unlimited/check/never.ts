/** Outcomes that must be out of reach: every way through a step is tried, whatever its picks say. */
import { differencesBetween } from '../positions/differences.ts';
import type { Position } from '../positions/position.ts';
import { changed } from '../positions/read-position.ts';
import { boardOf } from '../positions/write-position.ts';
import type { Game } from '../rules/state.ts';
import { attemptsAt } from './attempt.ts';
import type { Step } from './case.ts';

const MOST_WAYS = 10_000;

/** Only the fields that are written count. A finished game fits only an outcome that names its winner. */
const fits = (position: Position, outcome: Step['never'][number], shuffled: boolean): boolean =>
  (position.winner === undefined || outcome.winner !== undefined) &&
  differencesBetween(changed(position, outcome), position, { shuffled }).length === 0;

/** Why the step's `never` does not hold, and the path that shows it. */
export function breachOfNever(game: Game, step: Step): { reason: string; path?: readonly number[] } | undefined {
  let ways = 0;
  for (const attempt of attemptsAt(game, step)) {
    if (++ways > MOST_WAYS) return { reason: `there are over ${MOST_WAYS} ways through, too many to rule one out` };
    const position = boardOf(attempt.run().game);
    const index = step.never.findIndex((outcome) => fits(position, outcome, attempt.usedChance));
    if (index >= 0) return { reason: `outcome ${index + 1} of "never" can be reached`, path: attempt.path.taken };
  }
  return undefined;
}
