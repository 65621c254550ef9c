/** A puzzle at a real table, against the defence that leaves the fewest ways to win. */
import { at } from '../../../core/at.ts';
import type { Bot } from '../../../core/decision.ts';
import type { Text } from '../../../core/text.ts';
import type { Snapshot } from '../../../table/client.ts';
import { unlimitedGame } from '../../../table/games/unlimited.ts';
import { Table } from '../../../table/table.ts';
import { SOLVER } from '../../../unlimited/puzzles/line-tree.ts';
import {
  bestOption,
  MOST_TRIES,
  matchOf,
  newTree,
  openPuzzle,
  type Puzzle,
} from '../../../unlimited/puzzles/puzzle.ts';
import type { Unlimited } from '../../../unlimited/unlimited.ts';
import { briefly } from '../../../unlimited/view/briefly.ts';

export function tableOf({ position }: Puzzle): Table<Unlimited> {
  // A player may stray where the puzzle was not explored, such as past a shuffle.
  const tree = newTree(10 * MOST_TRIES);
  const defence: Bot<Unlimited> = {
    looksAhead: false,
    choose: (decision) => (decision.step.start.next === 'action' ? bestOption(tree, decision) : 0),
  };
  const players = [{ name: 'You' }, { name: 'Defender', bot: 'defence' }];
  const game = { ...unlimitedGame, loadPosition: openPuzzle, bots: { defence } };
  return Table.open(game, { start: { position }, players, seed: 'puzzle' });
}

export type Outcome = 'open' | 'solved' | 'failed';

/** Any line counts that wins before the action phase ends. */
export function outcomeOf({ result, view }: Snapshot<Unlimited>): Outcome {
  if (view.phase !== 'action' || view.round > 1) return 'failed';
  if (!result) return 'open';
  return result.winners.includes(SOLVER) ? 'solved' : 'failed';
}

export interface SolutionMove {
  /** The place in the solution of its first pick. */
  readonly from: number;
  readonly text: Text;
}

/** The solution in words, an action at a time. */
export function movesOf({ position, solution }: Puzzle): SolutionMove[] {
  const match = matchOf(position);
  const picks = solution.map((key, from) => {
    const [seat, step] = [at(match.deciding, 0), match.steps.length];
    const option = match.prompt(seat)?.options.find((each) => each.key === key);
    match.answer(seat, key);
    return { from, step, words: `${seat === SOLVER ? '' : 'Defender: '}${option ? briefly(option) : key}` };
  });
  const firsts = picks.filter(({ step }, place) => step !== picks[place - 1]?.step);
  return firsts.map(({ from, step }) => ({
    from,
    text: picks.flatMap((pick) => (pick.step === step ? pick.words : [])).join(' → '),
  }));
}
