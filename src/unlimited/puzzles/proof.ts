import { at } from '../../core/at.ts';
import type { Card } from '../rules/card.ts';
import type { Question } from '../rules/questions.ts';
import type { Game } from '../rules/state.ts';
import { LineTree, SOLVER } from './line-tree.ts';
import { MOST_TRIES, matchOf, type Puzzle } from './puzzle.ts';

/**
 * Plays the solution, and looks for a win after each other answer that the defender could have given on the way.
 * Returns the moves that this took, or nothing if the present rules do not bear the puzzle out.
 */
export function triesToProve({ position, solution }: Pick<Puzzle, 'position' | 'solution'>): number | undefined {
  const match = matchOf(position);
  const tree = new LineTree({ mostLines: 0, mostTries: MOST_TRIES });
  for (const key of solution) {
    if (match.result || match.settled.next !== 'action') return undefined;
    const seat = at(match.deciding, 0);
    const decision = match.decision(seat);
    if (!decision?.keys.includes(key)) return undefined;
    const { start, trail } = decision.step;
    const escapes = (other: string, option: number): boolean =>
      other !== key && tree.outlookAfter(start, [...trail, option]).lines === 0;
    if (seat !== SOLVER && decision.keys.some(escapes)) return undefined;
    match.answer(seat, key);
  }
  const isWon = match.result?.winners.includes(SOLVER) && match.settled.round === 1 && match.settled.phase === 'action';
  return isWon ? tree.tries : undefined;
}

const isBase = (card: Card | 'done'): boolean => card !== 'done' && card.role === 'base';

/** Deploying the leader, and attacking the base or else whatever is in the way. */
function isPlainAttack(question: Question, option: number): boolean {
  if (question.kind === 'defender') return isBase(at(question.options, option)) || !question.options.some(isBase);
  if (question.kind !== 'action') return true;
  const action = at(question.options, option);
  return action.kind === 'attack' || (action.kind === 'ability' && action.ability.deploys === true);
}

/** Or might: it is taken to, if there are too many ways to try. */
export function winsByAttacking(start: Game): boolean {
  const tree = new LineTree({ mostLines: 0, mostTries: MOST_TRIES, allows: isPlainAttack });
  return tree.outlook(start).lines > 0 || tree.isSpent;
}
