/** `normal`: one move ahead, but whole sequences when it acts alone, and a small tree when the end is near. */
import type { Bot, Decision } from '../core/decision.ts';
import type { Random } from '../core/random.ts';
import type { GameTypes } from '../core/rules.ts';
import { Determinization } from './search/determinization.ts';
import type { Evaluator } from './search/evaluator.ts';
import type { Line } from './search/lines.ts';
import { bestOf, linesFor, optionOf } from './search/one-move.ts';
import { bestSequence } from './search/sequences.ts';
import { Node, searchTree } from './search/tree.ts';
import { winningChoice } from './search/winning-choice.ts';

export const NORMAL = {
  lines: 20,
  shortfall: 6,
  trust: 0.02,
  width: 3,
  beamWork: 60_000,
  treeWork: 80_000,
  proofWork: 60_000,
  alwaysTree: 0,
};

/** The policy has seen many such positions and the value only this one, so it has a say between near equals. */
const meritOf = <G extends GameTypes>({ value, shortfall }: Line<G>): number => value - NORMAL.trust * shortfall;

export function bestLine<G extends GameTypes>(
  evaluator: Evaluator<G>,
  decision: Decision<G>,
  random: Random,
  care = 1,
): Line<G> {
  const { guide } = evaluator;
  const { question, state } = decision;
  const deal = Determinization.of(evaluator, decision, random);
  const breadth = { lines: Math.ceil(care * NORMAL.lines), shortfall: NORMAL.shortfall };
  const lines = linesFor(evaluator, decision, random, breadth, care * guide.deals(question), deal);
  if (NORMAL.width === 0 || lines.length === 1 || !guide.opensStep(question) || !guide.actsAlone(state, question.seat))
    return bestOf(lines, meritOf);
  return bestSequence(deal, lines, { lines: 8, shortfall: 5 }, NORMAL.width, NORMAL.beamWork);
}

export function normalBot<G extends GameTypes>(evaluatorOf: () => Evaluator<G>): Bot<G> {
  return {
    looksAhead: true,
    choose(decision, random) {
      const evaluator = evaluatorOf();
      const { guide } = evaluator;
      const { question, state, step } = decision;
      const { seat } = question;
      const choices = evaluator.choices(state, question);
      if (choices.length === 1) return choices[0]?.option ?? 0;
      const share = 1 / (1 + step.trail.length) ** 2;
      if (guide.actsAlone(state, seat)) {
        const win =
          guide.shortOfLethal(state, seat) <= 0 &&
          winningChoice(evaluator, decision, random, NORMAL.proofWork / (1 + step.trail.length));
        if (win) return win.option;
      } else if (NORMAL.treeWork > 0 && guide.opensStep(question) && (NORMAL.alwaysTree || guide.isEndNear(state)))
        return searchTree(evaluator, decision, choices, new Node(), random, share * NORMAL.treeWork).option;
      return optionOf(bestLine(evaluator, decision, random, step.trail.length > 4 ? 0.25 : 1));
    },
  };
}
