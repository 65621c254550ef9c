/** What the players at a table may say of its result. */
import { InputError } from '../../core/input-error.ts';
import type { Change } from '../../events/changes.ts';
import { type Board, type EventState, INTENTIONAL_DRAW } from '../../events/event.ts';
import { currentBoard, currentRound } from '../../events/rounds.ts';
import { findBoard, scored } from '../../events/scores.ts';
import type { Guest } from '../../protocol/messages.ts';
import type { RequestOf } from '../../protocol/requests.ts';
import { entryOf, isOrganiser } from './view.ts';

function seatAt(state: EventState, guest: Guest, { players }: Board): number {
  const id = entryOf(state, guest)?.id;
  if (id === undefined || !players.includes(id))
    throw new InputError('Only an organiser or the players of a table can do that.');
  return id;
}

export function reportScore(state: EventState, guest: Guest, { board: id, score }: RequestOf<'report'>): Change[] {
  const { board } = findBoard(state, id);
  const mayCorrect = isOrganiser(state, guest);
  if (!mayCorrect) seatAt(state, guest, board);
  const changes = scored(state, id, score);
  // Both players may report the same at once.
  if (
    changes.some((change) => change.type === 'scored' && JSON.stringify(change.score) === JSON.stringify(board.score))
  )
    return [];
  if (mayCorrect) return changes;
  if (board.score) throw new InputError('This table has a result. Only an organiser can correct it.');
  if (currentBoard(state, id).online)
    throw new InputError('An online match reports itself. Only an organiser can set its result.');
  if ('wins' in score && score.absent?.length) throw new InputError('Only an organiser can mark a player absent.');
  return changes;
}

export function offerDraw(state: EventState, guest: Guest, id: number): Change[] {
  const board = currentBoard(state, id);
  const entrant = seatAt(state, guest, board);
  const { offers = [], score, players } = board;
  if (currentRound(state).seeds || state.shape.pods || players.length !== 2)
    throw new InputError('Only a Swiss match of two can be drawn by agreement.');
  if (offers.includes(entrant)) return [];
  if (score) throw new InputError('This table has a result.');
  return [{ type: 'offered', board: id, entrant }, ...(offers.length > 0 ? scored(state, id, INTENTIONAL_DRAW) : [])];
}
