/**
 * Tells a few good lines apart by playing each out with the policy, in many deals. All meet the same deals and the
 * same luck, and after each round the worse half is dropped.
 */
import { type Decision, isLate } from '../../core/decision.ts';
import type { Random } from '../../core/random.ts';
import type { GameTypes } from '../../core/rules.ts';
import { chanceOf } from '../network/network.ts';
import { Determinization } from './determinization.ts';
import type { Evaluator } from './evaluator.ts';
import { follow, type Line } from './lines.ts';
import { Policy } from './policy.ts';

export interface Trial {
  /** How many moves each line is played on. */
  readonly moves: number;
  readonly contenders: number;
  /** The first impression of a line counts as so many rollouts. */
  readonly impression: number;
  readonly work: number;
}

/** A line that looks this much worse than the best, in log-odds, is not played out. */
const HOPELESS = 0.25;
/** Past these log-odds the game is as good as over, and the first impression is enough. */
export const DECIDED = 4;

/** The mean chance on the way, which is steadier than the last alone. */
function rollOut<G extends GameTypes>(line: Line<G>, deal: Determinization<G>, moves: number): number {
  const { evaluator, seat } = deal;
  const policy = new Policy(evaluator);
  const attempt = follow(line, deal, policy);
  let total = 0;
  for (let move = 1; move <= moves; move++) {
    policy.forget();
    if (!evaluator.rules.result(attempt.state)) attempt.move();
    if (move % 2 === 0) total += chanceOf(evaluator.value(attempt.state, seat));
  }
  return total / Math.floor(moves / 2);
}

export function bestByRollouts<G extends GameTypes>(
  evaluator: Evaluator<G>,
  decision: Decision<G>,
  lines: readonly Line<G>[],
  random: Random,
  { moves, contenders: most, impression, work }: Trial,
): Line<G> {
  const sorted = lines.toSorted((a, b) => b.value - a.value);
  const best = sorted[0] as Line<G>;
  if (Math.abs(best.value) > DECIDED) return best;
  // Lines of exactly one value lead to the same position, in another order.
  let contenders = sorted
    .filter(({ value }, i) => value >= best.value - HOPELESS && value !== sorted[i - 1]?.value)
    .slice(0, most)
    .map((line) => ({ line, total: impression * chanceOf(line.value) }));
  const began = evaluator.work;
  const rounds = Math.ceil(Math.log2(contenders.length));
  for (let round = 1; round <= rounds; round++) {
    while (evaluator.work - began < (work * round) / rounds && !isLate(decision)) {
      const deal = Determinization.of(evaluator, decision, random);
      for (const contender of contenders) contender.total += rollOut(contender.line, deal, moves);
    }
    contenders = contenders.sort((a, b) => b.total - a.total).slice(0, Math.ceil(contenders.length / 2));
  }
  return contenders[0]?.line ?? best;
}
