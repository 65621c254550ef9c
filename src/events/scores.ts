/** Which results can stand, and how they are written. */
import { InputError } from '../core/input-error.ts';
import type { Change } from './changes.ts';
import {
  type Board,
  type EventState,
  type Games,
  INTENTIONAL_DRAW,
  isBye,
  type Places,
  type Score,
  winnerOf,
  winningSeat,
  winsNeeded,
} from './event.ts';

export const isIntentionalDraw = (score: Score): boolean =>
  'wins' in score && score.draws === INTENTIONAL_DRAW.draws && score.wins.every((wins) => wins === 0);

/** Equals share the worse place, however they were written: 1, 1, 3 becomes 2, 2, 3. */
export const placed = (order: readonly number[]): Places => ({
  places: order.map((own) => order.filter((other) => other <= own).length),
});

/** Whoever came wins every game that the match needs. */
export const noShow = (state: Pick<EventState, 'settings'>, absent: readonly number[]): Games => ({
  wins: [0, 1].map((seat) => (absent.includes(seat) ? 0 : winsNeeded(state.settings))),
  draws: 0,
  absent,
});

function checked(state: EventState, { players }: Board, score: Score): Score {
  if ('places' in score !== state.shape.pods) {
    throw new InputError(state.shape.pods ? 'Give each player a place.' : 'Give the games that each player won.');
  }
  if (('places' in score ? score.places : score.wins).length !== players.length) {
    throw new InputError(`This table has ${players.length} players.`);
  }
  if ('places' in score) return placed(score.places);
  if (score.absent?.length) return noShow(state, [...new Set(score.absent)]);
  const needed = winsNeeded(state.settings);
  if (score.wins.some((wins) => wins > needed) || score.wins.every((wins) => wins === needed)) {
    throw new InputError(`The match ends when a player has won ${needed === 1 ? 'a game' : 'two games'}.`);
  }
  if (score.draws === 0 && score.wins.every((wins) => wins === 0))
    throw new InputError('A result needs at least one game.');
  return { wins: score.wins, draws: score.draws };
}

export function findBoard({ rounds }: Pick<EventState, 'rounds'>, id: number): { board: Board; round: number } {
  for (const [round, { boards }] of rounds.entries()) {
    const board = boards.find((each) => each.id === id);
    if (board) return { board, round };
  }
  throw new InputError('That table is no longer in the event: its pairing has been changed.');
}

/** Someone who did not come to the present round is also dropped, or they would leave another opponent waiting. */
export function scored(state: EventState, id: number, given: Score): Change[] {
  const { board, round } = findBoard(state, id);
  if (isBye(board)) throw new InputError('A bye has no result.');
  const score = checked(state, board, given);
  const isLast = round === state.rounds.length - 1;
  const absent = 'wins' in score ? (score.absent ?? []) : [];
  if (state.rounds[round]?.seeds && 'wins' in score) {
    if (winningSeat(score) === undefined && absent.length === 0)
      throw new InputError('A match of the cut cannot be drawn.');
    if (!isLast && winnerOf({ ...board, score }) !== winnerOf(board)) {
      throw new InputError('The next round was paired from this result. Take that round back first.');
    }
  }
  const dropped = isLast ? board.players.filter((_, seat) => absent.includes(seat)) : [];
  return [
    { type: 'scored', board: id, score },
    ...dropped.map((entrant): Change => ({ type: 'amended', entrant, fields: { dropped: true } })),
  ];
}

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th'];

/** "Ann won 2–1", "Drawn 1–1–1", "Ann 1st, Bo 2nd, Cy 3rd". */
export function scoreInWords(score: Score, names: readonly string[]): string {
  if ('places' in score) {
    const order = [...names.keys()].sort((a, b) => (score.places[a] ?? 0) - (score.places[b] ?? 0));
    return order.map((seat) => `${names[seat]} ${ORDINALS[(score.places[seat] ?? 1) - 1]}`).join(', ');
  }
  const winner = winningSeat(score);
  if (score.absent?.length) return winner === undefined ? 'Neither came' : `${names[1 - winner]} did not come`;
  if (isIntentionalDraw(score)) return 'Drawn by agreement';
  const games = [...score.wins.toSorted((a, b) => b - a), ...(score.draws > 0 ? [score.draws] : [])].join('–');
  return winner === undefined ? `Drawn ${games}` : `${names[winner]} won ${games}`;
}
