/** A pick that wins before the horizon whatever the hidden cards are, as far as a few deals can show. */
import { type Decision, isLate } from '../../core/decision.ts';
import type { Random } from '../../core/random.ts';
import type { GameTypes } from '../../core/rules.ts';
import { Determinization } from './determinization.ts';
import type { Choice, Evaluator } from './evaluator.ts';
import { prove } from './proof.ts';

/** A win found in one deal may rest on a lucky draw, so it is looked for again in so many more. */
const FURTHER_DEALS = 3;
const FURTHER_SHARE = 0.15;
/** Of a limited time, this share is kept from the first deal. */
const TIME_KEPT = 0.4;

export function winningChoice<G extends GameTypes>(
  evaluator: Evaluator<G>,
  decision: Decision<G>,
  random: Random,
  work: number,
): Choice | undefined {
  // While others can act, what they hold decides a longer line, and a few deals cannot weigh that.
  const moves = evaluator.guide.actsAlone(decision.state, decision.question.seat) ? undefined : 1;
  const dealt = (): Determinization<G> => Determinization.of(evaluator, decision, random);
  const { timeLeft } = decision;
  const isDue = timeLeft && (() => timeLeft() <= TIME_KEPT);
  const { proof } = prove(dealt(), { work, isLate: isDue, moves, trustsChance: true });
  const first = proof?.[0]?.[0];
  if (!proof || !first) return undefined;
  const again = { work: FURTHER_SHARE * work, isLate: () => isLate(decision), moves, trustsChance: true, guess: proof };
  for (let left = FURTHER_DEALS; left > 0; left--) if (!prove(dealt(), again).proof) return undefined;
  return first;
}
