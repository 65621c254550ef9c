/** `hard`: proves a win if it can, and otherwise searches a tree over information sets, or plays its options out. */
import type { Bot, Decision } from '../core/decision.ts';
import type { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { bestLine } from './normal.ts';
import type { Choice, Evaluator } from './search/evaluator.ts';
import { byOption, linesFor, optionOf } from './search/one-move.ts';
import { bestByRollouts, DECIDED } from './search/rollouts.ts';
import { Node, searchTree, sightOf } from './search/tree.ts';
import { winningChoice } from './search/winning-choice.ts';

/** Each is about a second. A move that tries for a proof spends less on its tree. */
const WORK = 16_000_000;
const PROOF_WORK = 24_000_000;
const AFTER_PROOF = 0.25;
/** A combination can deal this much more than a guess from the board would say. */
const WITHIN_HOPE = 6;
/** How many times the deals of `normal` it takes where it does not search a tree. */
const CARE = 4;

/** What the search for a seat's last pick has found out about the picks that follow it. */
interface Kept {
  readonly start: unknown;
  readonly trail: readonly number[];
  readonly node: Node;
}

export function hardBot<G extends GameTypes>(
  evaluatorOf: () => Evaluator<G>,
  effort = 1,
  kept = new Map<Seat, Kept>(),
): Bot<G> {
  function keptRoot(evaluator: Evaluator<G>, { question: { seat }, state, step }: Decision<G>): Node {
    const last = kept.get(seat);
    if (!last || last.start !== step.start || `${last.trail}` !== `${step.trail}`) return new Node();
    return last.node.children?.get(sightOf(evaluator, state, seat)) ?? last.node;
  }

  function think(
    evaluator: Evaluator<G>,
    decision: Decision<G>,
    choices: Choice[],
    root: Node,
    random: Random,
  ): number {
    const { guide } = evaluator;
    const { question, state, step } = decision;
    // The later picks of a move get ever less, so that all of them together take a bounded time.
    const later = 1 + step.trail.length;
    const isNear = guide.shortOfLethal(state, question.seat) <= WITHIN_HOPE;
    const began = evaluator.work;
    const win = isNear && winningChoice(evaluator, decision, random, (effort * PROOF_WORK) / later ** 2);
    if (win) return win.option;
    const whole = (effort * WORK) / later ** 2;
    const work = Math.max(AFTER_PROOF * whole, whole - (evaluator.work - began));
    const moves = guide.rolloutMoves;
    if (moves) {
      const lines = byOption(linesFor(evaluator, decision, random, { lines: 24, shortfall: 8 }, 2));
      return optionOf(
        bestByRollouts(evaluator, decision, lines, random, { moves, contenders: 5, impression: 16, work }),
      );
    }
    // Far from even, the network has seen few such games, and a deep search would find its errors and not good moves.
    const isLopsided = !guide.isEndNear(state) && Math.abs(evaluator.value(step.start, question.seat)) > DECIDED;
    if (guide.isHorizon(state) || isLopsided) return optionOf(bestLine(evaluator, decision, random, CARE));
    return searchTree(evaluator, decision, choices, root, random, work).option;
  }

  return {
    looksAhead: true,
    withEffort: (scale) => hardBot(evaluatorOf, scale, kept),
    choose(decision, random) {
      const evaluator = evaluatorOf();
      const { question, state, step } = decision;
      const choices = evaluator.choices(state, question);
      const root = keptRoot(evaluator, decision);
      const isForced = choices.length === 1;
      const option = isForced ? (choices[0] as Choice).option : think(evaluator, decision, choices, root, random);
      const { identity } = choices.find((choice) => choice.option === option) as Choice;
      const node = isForced ? root : (root.children?.get(identity) ?? new Node());
      kept.set(question.seat, { start: step.start, trail: [...step.trail, option], node });
      return option;
    },
  };
}
