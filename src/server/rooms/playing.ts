/** What a seated player may do once the match has begun. */
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import type { Guest } from '../../protocol/messages.ts';
import type { RequestOf } from '../../protocol/requests.ts';
import type { Limits } from '../limits.ts';
import type { LastSeen } from '../storage/presence.ts';
import type { Edit } from './edit.ts';
import type { Entry } from './entry.ts';
import { standUp } from './seating.ts';
import { chooserOf, ownSeat, peopleOf, type RoomState } from './state.ts';

type History = () => Promise<Entry[]>;

const isAbout = ({ state }: Edit, game: number, phase: RoomState['phase']): boolean =>
  state.phase === phase && game === state.games - 1;

/** False for a repeated or stale move. */
export function move(edit: Edit, guest: Guest, request: RequestOf<'move'>): boolean {
  const seat = ownSeat(edit.state, guest);
  if (!isAbout(edit, request.game, 'playing') || edit.running.isStale(seat, request.move, request.seq)) return false;
  if (request.move.type !== 'concede') mustHaveRoom(edit);
  const { running: table, limits } = edit;
  const most = Math.max(limits.cardsInPlay, table.cardsInPlay);
  edit.play(seat, request.move);
  const isAnswer = request.move.type === 'answer' || request.move.type === 'answers';
  if (isAnswer && !table.result && table.cardsInPlay > most) {
    throw new InputError(`An online game holds at most ${limits.cardsInPlay} cards in play. Choose another move.`);
  }
  return true;
}

export async function askTakeBack(
  edit: Edit,
  guest: Guest,
  request: RequestOf<'ask-take-back'>,
  history: History,
): Promise<void> {
  const seat = ownSeat(edit.state, guest);
  if (!isAbout(edit, request.game, 'playing') || edit.state.takeBack) return;
  const table = edit.running;
  if (table.isStale(seat, { type: 'undo' }, request.seq)) return;
  if (!table.canTakeBack(seat)) throw new InputError('You have no move to take back.');
  mustHaveRoom(edit);
  const waitingFor = peopleOf(edit.state).filter((other) => other !== seat && !table.hasResigned(other));
  await settleTakeBack(edit, { id: edit.entry.version, seat, waitingFor }, history);
}

export async function answerTakeBack(
  edit: Edit,
  guest: Guest,
  request: RequestOf<'answer-take-back'>,
  history: History,
): Promise<void> {
  const seat = ownSeat(edit.state, guest);
  const { takeBack } = edit.state;
  if (takeBack?.id !== request.id) return;
  const isAsked = takeBack.waitingFor.includes(seat);
  if (request.agree && isAsked) {
    await settleTakeBack(
      edit,
      { ...takeBack, waitingFor: takeBack.waitingFor.filter((other) => other !== seat) },
      history,
    );
  } else if (!request.agree && (isAsked || seat === takeBack.seat)) edit.change({ takeBack: undefined });
}

async function settleTakeBack(
  edit: Edit,
  takeBack: NonNullable<RoomState['takeBack']>,
  history: History,
): Promise<void> {
  if (takeBack.waitingFor.length > 0) edit.change({ takeBack });
  else edit.takeBack(takeBack.seat, await history());
}

/** `Infinity` while the seat's holder is here. Absence before this game began does not count. */
export function awaySince(state: RoomState, seat: Seat, seen: LastSeen): number {
  const guest = state.seats[seat]?.guest;
  return guest === undefined ? Infinity : Math.max(seen.get(guest) ?? 0, state.phaseSince);
}

/** Whether every person has given up the game and gone, so that bots would play it out for nobody. */
export function isAbandoned({ state, table, now, limits }: Edit, seen: LastSeen): boolean {
  const hasLeft = (seat: Seat): boolean =>
    !!table?.hasResigned(seat) && awaySince(state, seat, seen) + limits.abandonAfterMs <= now;
  return state.phase === 'playing' && peopleOf(state).every(hasLeft);
}

export const claimableAt = (state: RoomState, seat: Seat, seen: LastSeen, limits: Limits): number =>
  awaySince(state, seat, seen) + (state.terms.clock ? limits.claimAfterMs : limits.claimWithoutClockAfterMs);

export function claim(edit: Edit, guest: Guest, { seat }: RequestOf<'claim'>, seen: LastSeen): void {
  const own = ownSeat(edit.state, guest);
  const { phase } = edit.state;
  if (phase !== 'playing' && phase !== 'between') throw new InputError('No match is being played at this table.');
  if (phase === 'playing' && edit.running.hasResigned(own)) throw new InputError('You have left this game.');
  if (own === seat || edit.now < claimableAt(edit.state, seat, seen, edit.limits)) {
    throw new InputError('That player has not been away long enough.');
  }
  forfeit(edit, seat, 'time-out');
}

/** Stands up from an open table, or gives up the whole match. */
export function leave(edit: Edit, guest: Guest): void {
  const seat = ownSeat(edit.state, guest);
  const { phase } = edit.state;
  if (phase === 'open') standUp(edit, guest);
  // A game that this version cannot resume is nobody's loss.
  else if (phase === 'playing' && !edit.table) edit.enter('over', { winners: [] });
  else if (phase === 'playing' || phase === 'between') forfeit(edit, seat, 'concede');
}

function forfeit(edit: Edit, seat: Seat, how: 'concede' | 'time-out'): void {
  if (edit.state.phase === 'playing') edit.play(seat, { type: how });
  if (edit.state.terms.bestOf === 3) edit.enter('over', { winners: [1 - seat] });
}

export function ready(edit: Edit, guest: Guest, { game, deck, first }: RequestOf<'ready'>): void {
  const { state, online } = edit;
  const seat = ownSeat(state, guest);
  const sitter = state.seats[seat];
  if (!sitter || !isAbout(edit, game, 'between') || state.ready.includes(seat)) return;
  if (first !== undefined) {
    if (seat !== chooserOf(state)) throw new InputError('The loser of the last game chooses who starts.');
    if (!state.seats[first]) throw new InputError('There is no such seat.');
    edit.change({ first });
  }
  if (deck !== undefined) {
    const sideboarded = online.readDeck(state.terms.variant, deck, sitter.deck);
    edit.change({ seats: state.seats.with(seat, { ...sitter, sideboarded }) });
  }
  edit.change({ ready: [...state.ready, seat] });
  if (edit.awaited.length === 0) startNextGame(edit);
}

/** A loser who has not chosen starts. */
export function startNextGame(edit: Edit): void {
  edit.change({ first: edit.state.first ?? chooserOf(edit.state) });
  edit.startGame();
}

export function chat(edit: Edit, guest: Guest, { text }: RequestOf<'chat'>): void {
  const seat = ownSeat(edit.state, guest);
  const number = (edit.before.chat.at(-1)?.number ?? 0) + 1;
  if (number > edit.limits.chatLinesPerTable) {
    throw new InputError(`A table holds at most ${edit.limits.chatLinesPerTable} messages.`);
  }
  edit.add({ chat: { number, seat, name: edit.state.seats[seat]?.name ?? guest.name, text } });
}

function mustHaveRoom({ before, limits }: Edit): void {
  if (before.version < limits.entriesPerTable) return;
  throw new InputError(`A table holds at most ${limits.entriesPerTable} moves. This game can only be conceded.`);
}
