/** `normal`: weighs its likeliest moves, plays the best few a little further, and plans sequences when it acts alone. */
import type { Bot, Decision } from '../core/decision.ts';
import type { Random } from '../core/random.ts';
import type { GameTypes } from '../core/rules.ts';
import { Determinization } from './search/determinization.ts';
import type { Evaluator } from './search/evaluator.ts';
import type { Line } from './search/lines.ts';
import { bestOf, byOption, linesFor, optionOf } from './search/one-move.ts';
import { bestByRollouts, type Trial } from './search/rollouts.ts';
import { bestSequence } from './search/sequences.ts';
import { winningChoice } from './search/winning-choice.ts';

const LINES = 8;
const SHORTFALL = 3.5;
/** The policy has seen many such positions and the value only this one, so it has a say between near equals. */
const TRUST = 0.05;
const TRIAL: Trial = { moves: 4, contenders: 3, impression: 2, work: 28_000 };
const BEAM = { width: 3, work: 60_000, breadth: { lines: 8, shortfall: 5 } };
const PROOF_WORK = 40_000;
/** The later picks of a long move matter less and less. */
const LONG_MOVE = 4;

/** `care` multiplies the lines and deals that are tried. Without a trial, the first impression decides. */
export function bestLine<G extends GameTypes>(
  evaluator: Evaluator<G>,
  decision: Decision<G>,
  random: Random,
  care = 1,
  trial?: Trial,
): Line<G> {
  const { guide } = evaluator;
  const { question, state } = decision;
  const deal = Determinization.of(evaluator, decision, random);
  // The move that saves a game is often one that the policy would not think of.
  const width = guide.isEndNear(state) ? 1.5 : 1;
  const breadth = { lines: Math.ceil(care * width * LINES), shortfall: width * SHORTFALL };
  const lines = linesFor(evaluator, decision, random, breadth, care * guide.deals(question), deal);
  const opensMove = lines.length > 1 && guide.opensStep(question);
  if (opensMove && guide.actsAlone(state, question.seat))
    return bestSequence(deal, lines, BEAM.breadth, BEAM.width, BEAM.work);
  for (const line of lines) line.value -= TRUST * line.shortfall;
  return opensMove && trial
    ? bestByRollouts(evaluator, decision, byOption(lines), random, trial)
    : bestOf(lines, ({ value }) => value);
}

export function normalBot<G extends GameTypes>(evaluatorOf: () => Evaluator<G>): Bot<G> {
  return {
    looksAhead: true,
    choose(decision, random) {
      const evaluator = evaluatorOf();
      const { question, state, step } = decision;
      const choices = evaluator.choices(state, question);
      if (choices.length === 1) return choices[0]?.option ?? 0;
      const picks = step.trail.length;
      const { guide } = evaluator;
      const mayWin = guide.actsAlone(state, question.seat) && guide.shortOfLethal(state, question.seat) <= 0;
      const win = mayWin && winningChoice(evaluator, decision, random, PROOF_WORK / (1 + picks));
      if (win) return win.option;
      return optionOf(bestLine(evaluator, decision, random, picks > LONG_MOVE ? 0.25 : 1, TRIAL));
    },
  };
}
