/**
 * The ways to make one move in one deal. A move is seldom one pick: an attack needs a defender, an event a target.
 * Trying every combination would multiply without bound, so lines are tried in the order of the policy's liking.
 */
import { mix } from '../../core/hash.ts';
import type { GameTypes } from '../../core/rules.ts';
import type { Attempt, Determinization } from './determinization.ts';
import type { Choice } from './evaluator.ts';
import { Policy } from './policy.ts';

export interface Breadth {
  /** How many lines are tried at most. */
  readonly lines: number;
  /** How far, in the policy's logits, a line's picks together may fall short of its favourites. */
  readonly shortfall: number;
  /** Whether to try an opening option whatever the policy thinks of it. */
  insists?(option: number, rank: number, choices: number): boolean;
}

export interface Line<G extends GameTypes> {
  /** Of every seat, up to where luck came in. The first is the option that the line is about. */
  readonly picks: readonly Choice[];
  /** After the move, in the first deal. */
  readonly state: G['state'];
  readonly metLuck: boolean;
  /** How far the policy's liking of its first pick falls short of the favourite's. */
  readonly shortfall: number;
  readonly firstValue: number;
  /** The mean over its deals. */
  value: number;
  deals: number;
}

interface Branch {
  readonly picks: readonly Choice[];
  /** Equal for picks that differ only in an order that is of no account. */
  readonly key: number;
  readonly shortfall: number;
}

/** Many times what a line usually takes. Only on a board of dozens of units does it cut the lines short. */
const WORK_A_LINE = 15_000;
/** Below any real shortfall, so that it is tried first. */
const INSISTED = -1;

export const keyAfter = (key: number, identity: number, isUnordered: boolean): number =>
  isUnordered ? (key + mix(0, identity)) | 0 : mix(key, identity);

function takeLikeliest(branches: Branch[]): Branch | undefined {
  let best = 0;
  for (let i = 1; i < branches.length; i++)
    if ((branches[i] as Branch).shortfall < (branches[best] as Branch).shortfall) best = i;
  return branches.splice(best, 1)[0];
}

/** The policy's favourite line is the first. */
export function linesIn<G extends GameTypes>(deal: Determinization<G>, breadth: Breadth): Line<G>[] {
  const { evaluator, seat } = deal;
  const { guide } = evaluator;
  const policy = new Policy(evaluator);
  const lines: Line<G>[] = [];
  const seen = new Set<number>();
  const branches: Branch[] = [{ picks: [], key: 0, shortfall: 0 }];
  const began = evaluator.work;
  let favourite = 0;
  let branchesOut = true;

  for (let branch = takeLikeliest(branches); branch; branch = takeLikeliest(branches)) {
    const isEnough = lines.length >= breadth.lines || evaluator.work - began > WORK_A_LINE * breadth.lines;
    if (isEnough && branch.shortfall !== INSISTED) break;
    const picks = branch.picks.slice();
    const given = picks.length;
    const behind = Math.max(0, branch.shortfall);
    let { key } = branch;
    let asked = 0;
    const { state, metLuck } = deal.play((question, now, attempt) => {
      if (asked++ < given) return (picks[asked - 1] as Choice).option;
      const choices = evaluator.choices(now, question);
      const best = policy.rank(question, now, choices);
      const isFirst = asked === 1;
      if (attempt.metLuck && !isFirst) return best.option;
      if (isFirst) favourite = best.logit;
      const isUnordered = guide.isUnordered(question);
      for (let rank = 1; branchesOut && question.seat === seat && rank < choices.length; rank++) {
        const choice = choices[rank] as Choice;
        const isInsisted = isFirst && breadth.insists?.(choice.option, rank, choices.length);
        const shortfall = isInsisted ? INSISTED : behind + best.logit - choice.logit;
        const next = keyAfter(key, choice.identity, isUnordered);
        if (shortfall > breadth.shortfall || seen.has(next)) continue;
        seen.add(next);
        branches.push({ picks: [...picks, choice], key: next, shortfall });
      }
      if (isFirst) branchesOut = !guide.isGamble(question);
      key = keyAfter(key, best.identity, isUnordered);
      picks.push(best);
      return best.option;
    });
    const shortfall = favourite - (picks[0]?.logit ?? 0);
    const value = evaluator.value(state, seat);
    lines.push({ picks, state, metLuck, shortfall, firstValue: value, value, deals: 1 });
  }
  return lines;
}

/** Plays a line in another deal, where its picks are found by what they are and not by where they stood. */
export function follow<G extends GameTypes>(line: Line<G>, deal: Determinization<G>, policy: Policy<G>): Attempt<G> {
  let asked = 0;
  return deal.play((question, now) => {
    const pick = line.picks[asked++];
    if (pick && asked === 1) return pick.option;
    const choices = deal.evaluator.choices(now, question);
    const same = pick && question.seat === deal.seat && choices.find(({ identity }) => identity === pick.identity);
    return (same || policy.rank(question, now, choices)).option;
  });
}
