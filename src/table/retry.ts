/** "Try again": a costly move of a review as a puzzle. */
import type { GameTypes } from '../core/rules.ts';
import { branchAtPick } from './branch.ts';
import type { GameKind } from './games.ts';
import type { GameRecord, PlayedStep } from './record.ts';
import type { CostlyMove, Finding } from './review.ts';
import { Table } from './table.ts';

/** The others answer as the easy bot would, if the move asks them anything. */
export function retryTable<G extends GameTypes>(game: GameKind<G>, record: GameRecord, move: CostlyMove): Table<G> {
  const players = record.players.map(({ name }, seat) =>
    seat === move.seat ? { name: 'You' } : { name: name === 'You' ? 'Opponent' : name, bot: 'easy' },
  );
  return Table.resume(game, branchAtPick(record, move.place, move.pick, players));
}

/** One move is asked for, unless there is a win to finish or the game is judged by whole turns. */
export function isTryOver(
  { judgedByTurn }: Pick<GameKind, 'judgedByTurn'>,
  tried: GameRecord,
  move: CostlyMove,
): boolean {
  const steps = tried.steps.slice(move.place);
  if (tried.progress.result) return true;
  if (!move.missedWin && !judgedByTurn) return steps.length > 0;
  const isAnothers = ({ answers }: PlayedStep): boolean => (answers[0]?.[0] ?? move.seat) !== move.seat;
  return (
    steps.some((step) => step.checkpoint) || (steps.length > 0 && [...steps, tried.progress.current].some(isAnothers))
  );
}

/** The try's costliest move, if that gives up more than half as much as the one played. `findings` are of the try. */
export function faultOfTry(findings: readonly Finding[], move: CostlyMove): CostlyMove | undefined {
  const [worst] = findings.flatMap(({ costly }) => costly).sort((a, b) => b.loss - a.loss);
  return worst && (worst.loss > move.loss / 2 || `${worst.played}` === `${move.played}`) ? worst : undefined;
}
