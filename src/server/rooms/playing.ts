/** What a seated player may do once the match has begun. */
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import { does, possessive } from '../../core/text.ts';
import type { Guest } from '../../protocol/messages.ts';
import type { RequestOf } from '../../protocol/requests.ts';
import type { Limits } from '../limits.ts';
import type { LastSeen } from '../storage/presence.ts';
import type { Edit } from './edit.ts';
import { isUnbegun } from './entry.ts';
import { standUp } from './seating.ts';
import { leavesPod } from './stage.ts';
import { ownSeat, peopleOf, type RoomState } from './state.ts';

const STAND_IN = 'normal';

export const isAbout = ({ state }: Edit, game: number, phase: RoomState['phase']): boolean =>
  state.phase === phase && game === state.games - 1;

/** False for a repeated or stale move. */
export function move(edit: Edit, guest: Guest, request: RequestOf<'move'>): boolean {
  const seat = ownSeat(edit.state, guest);
  if (!isAbout(edit, request.game, 'playing') || edit.running.isStale(seat, request.move, request.seq)) return false;
  if (request.move.type !== 'concede') mustHaveRoom(edit);
  if (edit.state.seats[seat]?.standIn && request.move.type !== 'concede') {
    throw new InputError('A bot is playing for you. Take your seat back first.');
  }
  const { running: table, limits } = edit;
  const most = Math.max(limits.cardsInPlay, table.cardsInPlay);
  edit.play(seat, request.move);
  const isAnswer = request.move.type === 'answer' || request.move.type === 'answers';
  if (isAnswer && !table.result && table.cardsInPlay > most) {
    throw new InputError(`An online game holds at most ${limits.cardsInPlay} cards in play. Choose another move.`);
  }
  return true;
}

/** `Infinity` while the seat's holder is here. Absence before this game began does not count. */
export function awaySince(state: RoomState, seat: Seat, seen: LastSeen): number {
  const guest = state.seats[seat]?.guest;
  return guest === undefined ? Infinity : Math.max(seen.get(guest) ?? 0, state.phaseSince);
}

/** Whether every person is out of the game and has gone, so that bots would play it out for nobody. */
export function isAbandoned(edit: Edit, seen: LastSeen): boolean {
  const { state, table, now, limits } = edit;
  const hasLeft = (seat: Seat): boolean =>
    awaySince(state, seat, seen) + limits.abandonAfterMs <= now && edit.isOut(seat);
  return state.phase === 'playing' && !!table && !state.fixture && peopleOf(state).every(hasLeft);
}

export function claimableAt(state: RoomState, seat: Seat, seen: LastSeen, limits: Limits): number {
  const usual = state.terms.clock ? limits.claimAfterMs : limits.claimWithoutClockAfterMs;
  return awaySince(state, seat, seen) + (state.fixture ? limits.claimAtEventAfterMs : usual);
}

function mustBeClaimable(edit: Edit, guest: Guest, seat: Seat, seen: LastSeen): void {
  const own = ownSeat(edit.state, guest);
  const { phase } = edit.state;
  if (phase !== 'playing' && phase !== 'between') throw new InputError('No match is being played at this table.');
  if (phase === 'playing' && edit.isOut(own)) throw new InputError('You have left this game.');
  if (own === seat || edit.now < claimableAt(edit.state, seat, seen, edit.limits)) {
    throw new InputError('That player has not been away long enough.');
  }
  if (phase === 'playing' && edit.isOut(seat)) throw new InputError('That player is out of the game already.');
}

export function claim(edit: Edit, guest: Guest, { seat }: RequestOf<'claim'>, seen: LastSeen): void {
  mustBeClaimable(edit, guest, seat, seen);
  if (isUnbegun(edit.before)) edit.halt({ how: 'called-off', seat });
  else forfeit(edit, seat, 'time-out');
}

export function flagFalls(edit: Edit, seat: Seat): void {
  if (isUnbegun(edit.before)) edit.halt({ how: 'called-off', seat });
  else edit.play(seat, { type: 'time-out' });
}

/** With more than two seats, taking one out can ruin the game for the rest, or lose it for a team. */
export function standIn(edit: Edit, guest: Guest, { seat }: RequestOf<'stand-in'>, seen: LastSeen): void {
  if (edit.state.seats.length === 2) throw new InputError('A bot stands in only where more than two play.');
  if (edit.state.seats[seat]?.standIn) return;
  mustBeClaimable(edit, guest, seat, seen);
  if (leavesPod(edit, seat)) return;
  const levels = Object.keys(edit.online.game.bots);
  edit.setStandIn(seat, levels.includes(STAND_IN) ? STAND_IN : levels[0]);
  edit.note(`A bot takes ${possessive(seat)} seat.`);
}

export function resume(edit: Edit, guest: Guest): void {
  const seat = ownSeat(edit.state, guest);
  if (edit.state.phase !== 'playing' || !edit.state.seats[seat]?.standIn) return;
  edit.setStandIn(seat, undefined);
  edit.note(`${does(seat, 'take')} over from the bot.`);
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

/** Unlike `leave`, it cannot give up a game that has started just then. */
export function cancel(edit: Edit, guest: Guest): void {
  if (edit.state.phase === 'open') standUp(edit, guest);
  else if (edit.state.phase !== 'closed') throw new InputError('Too late: the game has started.');
}

function forfeit(edit: Edit, seat: Seat, how: 'concede' | 'time-out'): void {
  if (leavesPod(edit, seat)) return;
  if (edit.state.phase === 'playing') edit.play(seat, { type: how });
  const ending = { how: how === 'concede' ? 'gave-up' : 'claimed', seat } as const;
  if (edit.state.phase === 'between' || edit.state.terms.bestOf === 3)
    edit.enter('over', { winners: [1 - seat], ending });
  else if (how === 'concede') return;
  else if (edit.state.phase === 'over') edit.change({ ending });
  else edit.note(`${does(seat, 'have', 'has')} left the table, and the others play on.`);
}

export function chat(edit: Edit, guest: Guest, { text }: RequestOf<'chat'>): void {
  const seat = ownSeat(edit.state, guest);
  const number = (edit.before.chat.at(-1)?.number ?? 0) + 1;
  if (number > edit.limits.chatLinesPerTable) {
    throw new InputError(`A table holds at most ${edit.limits.chatLinesPerTable} messages.`);
  }
  edit.add({ chat: { number, seat, name: edit.state.seats[seat]?.name ?? guest.name, text } });
}

export function mustHaveRoom({ before, limits }: Edit): void {
  if (before.version < limits.entriesPerTable) return;
  throw new InputError(`A table holds at most ${limits.entriesPerTable} moves. This game can only be conceded.`);
}
