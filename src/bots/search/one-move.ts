/** Weighs a question's options by looking one move ahead. */
import type { Decision } from '../../core/decision.ts';
import type { Random } from '../../core/random.ts';
import type { GameTypes } from '../../core/rules.ts';
import { Determinization } from './determinization.ts';
import type { Evaluator } from './evaluator.ts';
import { type Breadth, follow, type Line, linesIn } from './lines.ts';
import { Policy } from './policy.ts';

/** About how far one deal's value can be from the mean, in log-odds. */
const LUCK = 0.5;
/** In each further deal, only so many lines are tried again. */
const MOST_RETRIED = 5;

export const optionOf = <G extends GameTypes>({ picks }: Line<G>): number => picks[0]?.option ?? 0;

export const bestOf = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((best, item) => (score(item) > score(best) ? item : best));

/** Lines that met luck, and could be the best, are tried in up to `deals` deals. All meet the same ones. */
export function linesFor<G extends GameTypes>(
  evaluator: Evaluator<G>,
  decision: Decision<G>,
  random: Random,
  breadth: Breadth,
  deals: number,
  first = Determinization.of(evaluator, decision, random),
): Line<G>[] {
  const lines = linesIn(first, breadth);
  for (let dealt = 1; dealt < deals && lines.length > 1; dealt++) {
    const doubt = (line: Line<G>): number => (line.metLuck ? LUCK / Math.sqrt(line.deals) : 0);
    const leader = bestOf(lines, ({ value }) => value);
    const rivals = lines.filter((line) => line.value + doubt(line) >= leader.value - doubt(leader));
    const doubtful = rivals.filter(({ metLuck }) => metLuck);
    if (doubtful.length === 0 || rivals.every((line) => optionOf(line) === optionOf(leader))) break;
    const deal = Determinization.of(evaluator, decision, random);
    for (const line of doubtful.sort((a, b) => b.value - a.value).slice(0, MOST_RETRIED)) {
      const { state } = follow(line, deal, new Policy(evaluator, deal.seat));
      line.value += (evaluator.value(state, deal.seat) - line.value) / ++line.deals;
    }
  }
  return lines;
}

/** The best line of each option that was tried. */
export function byOption<G extends GameTypes>(lines: readonly Line<G>[]): Line<G>[] {
  const best: Line<G>[] = [];
  for (const line of lines) {
    const place = best.findIndex((other) => optionOf(other) === optionOf(line));
    if (place < 0) best.push(line);
    else if (line.value > (best[place] as Line<G>).value) best[place] = line;
  }
  return best;
}
