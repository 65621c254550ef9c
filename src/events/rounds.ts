/** Dealing a round's boards, and changing them by hand. Each function gives changes, or throws `InputError`. */
import { InputError } from '../core/input-error.ts';
import { counted, listed } from '../core/text.ts';
import type { Change } from './changes.ts';
import {
  activeIn,
  type Board,
  type Entrant,
  type EventState,
  entrantOf,
  isBye,
  isDecided,
  type Round,
} from './event.ts';

const LARGEST_POD = 4;

/** What keeps someone from playing on a screen, if anything. */
function screenObstacle({ shape }: EventState, { name, guest, bot, deck, pool }: Entrant): string | undefined {
  if (guest === undefined && bot === undefined) return `${name} has no device`;
  if (shape.decks === 'brought' && deck === undefined) return `${name} has entered no deck`;
  if (shape.decks !== 'brought' && shape.decks !== 'none' && pool === undefined)
    return `${name} has no cards on the server`;
  return undefined;
}

/** A table goes online if nobody at it wants real cards, or if a bot sits there and the others can. */
export function isForScreens(state: EventState, players: readonly number[]): boolean {
  const entrants = players.map((id) => entrantOf(state, id));
  if (players.length < 2 || players.length > LARGEST_POD || entrants.some((entrant) => screenObstacle(state, entrant)))
    return false;
  return entrants.every(({ paper }) => !paper) || entrants.some(({ bot, kind }) => bot !== undefined || kind === 'bot');
}

function dealt(
  state: EventState,
  tables: readonly (readonly number[])[],
  numberOf: (index: number) => number,
): Board[] {
  return tables.flatMap((players, index) =>
    players.length === 0
      ? []
      : { id: state.lastBoard + index + 1, number: numberOf(index), players, online: isForScreens(state, players) },
  );
}

/** A cut has no time limit, unless the organiser sets one. */
export function paired(state: EventState, tables: readonly number[][], seeds: Round['seeds'], now: number): Change {
  const { minutes } = state.settings;
  const endsAt = seeds || minutes === null ? undefined : now + minutes * 60_000;
  return {
    type: 'paired',
    round: { seeds, endsAt, field: tables.flat().length, boards: dealt(state, tables, (index) => index + 1) },
  };
}

export const isDrafting = (state: EventState, { online, players }: Board): boolean =>
  online && players.some((id) => entrantOf(state, id).pool === undefined);

/** Why the event cannot go on to its next step yet, if so. */
export function obstacleOf(state: EventState): string | undefined {
  const { phase, rounds, drafts } = state;
  if (phase === 'over' || phase === 'cancelled') return 'The event is over.';
  if (rounds.length === 0 && activeIn(state).length < 2) return 'It takes at least two players.';
  if (drafts.some((draft) => isDrafting(state, draft))) return 'The draft is still going.';
  const waiting = (rounds.at(-1)?.boards ?? []).filter((board) => !isDecided(board)).map(({ number }) => `${number}`);
  if (waiting.length === 0) return undefined;
  if (waiting.length > 4) return `Waiting for ${counted(waiting.length, 'result')}.`;
  return `Waiting for the result${waiting.length > 1 ? 's of tables' : ' of table'} ${listed(waiting)}.`;
}

export function currentRound({ rounds, phase }: EventState): Round {
  const round = rounds.at(-1);
  if (!round || phase !== 'running') throw new InputError('No round is being played.');
  return round;
}

export function currentBoard(state: EventState, id: number): Board {
  const board = currentRound(state).boards.find((each) => each.id === id);
  if (!board) throw new InputError('That table is no longer in the present round.');
  return board;
}

/** The same players, with no result and, if `online`, a new game. */
export function afresh(state: EventState, { id, number, players }: Board, online: boolean): Change {
  const obstacles = online ? players.flatMap((player) => screenObstacle(state, entrantOf(state, player)) ?? []) : [];
  if (obstacles.length > 0) throw new InputError(`${listed(obstacles)}.`);
  if (online && (players.length < 2 || players.length > LARGEST_POD))
    throw new InputError('A table on screens seats two to four.');
  return { type: 'reseated', old: [id], boards: [{ id: state.lastBoard + 1, number, players, online }] };
}

function podsAfterMoving(
  id: number,
  other: number | undefined,
  from: Board | undefined,
  to: Board | undefined,
): number[][] {
  if (other === undefined || !to) throw new InputError('Choose a player who is at a table.');
  if (from)
    return [from, to].map(({ players }) => players.map((each) => (each === id ? other : each === other ? id : each)));
  if (to.players.length >= LARGEST_POD)
    throw new InputError('That table is full. Choose one of three, or pair the round again.');
  return [[...to.players, id]];
}

/**
 * Seats a player against `other`, or without one gives them a bye. The opponents whom they leave meet each other.
 * At tables of four, the two change places, and someone who had no table joins that of `other`.
 */
export function reseated(state: EventState, id: number, other: number | undefined): Change {
  const { boards, seeds } = currentRound(state);
  const moved = other === undefined ? [id] : [id, other];
  for (const { name, dropped } of moved.map((each) => entrantOf(state, each))) {
    if (dropped) throw new InputError(`${name} has dropped. Bring them back first.`);
  }
  const [from, to] = moved.map((each) => boards.find(({ players }) => players.includes(each)));
  if (id === other || (from && from === to)) throw new InputError('They are at the same table already.');
  if (seeds && !(from && to)) throw new InputError('In a cut, only two who are in it can be paired anew.');
  const old = [from, to].flatMap((board) => board ?? []).sort((a, b) => Number(isBye(a)) - Number(isBye(b)));
  const scored = old.find(({ score }) => score);
  if (scored) throw new InputError(`Table ${scored.number} has a result. Clear it first.`);
  const left = old.flatMap(({ players }) => players.filter((each) => !moved.includes(each)));
  const tables = state.shape.pods ? podsAfterMoving(id, other, from, to) : [moved, left];
  const highest = Math.max(0, ...boards.map(({ number }) => number));
  const numberOf = (index: number): number => old[index]?.number ?? highest + 1 + index - old.length;
  return { type: 'reseated', old: old.map((board) => board.id), boards: dealt(state, tables, numberOf) };
}
