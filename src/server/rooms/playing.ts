/** What a seated player may do once the match has begun. */
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import type { Limits } from '../limits.ts';
import type { Guest } from '../protocol.ts';
import type { RequestOf } from '../requests.ts';
import type { LastSeen } from '../storage/presence.ts';
import type { Draft } from './draft.ts';
import type { Entry } from './journal.ts';
import { standUp } from './seating.ts';
import { chooserOf, ownSeat, peopleOf, type RoomState } from './state.ts';

type History = () => Promise<Entry[]>;

const isAbout = ({ state }: Draft, game: number, phase: RoomState['phase']): boolean =>
  state.phase === phase && game === state.games - 1;

/** False for a repeated or stale move. */
export function move(draft: Draft, guest: Guest, request: RequestOf<'move'>): boolean {
  const seat = ownSeat(draft.state, guest);
  if (!isAbout(draft, request.game, 'playing') || draft.running.isStale(seat, request.move, request.seq)) return false;
  if (request.move.type !== 'concede') mustHaveRoom(draft);
  draft.play(seat, request.move);
  return true;
}

export async function askTakeBack(
  draft: Draft,
  guest: Guest,
  request: RequestOf<'ask-take-back'>,
  history: History,
): Promise<void> {
  const seat = ownSeat(draft.state, guest);
  if (!isAbout(draft, request.game, 'playing') || draft.state.takeBack) return;
  const table = draft.running;
  if (table.isStale(seat, { type: 'undo' }, request.seq)) return;
  if (!table.canTakeBack(seat)) throw new InputError('You have no move to take back.');
  mustHaveRoom(draft);
  const waitingFor = peopleOf(draft.state).filter((other) => other !== seat && !table.hasResigned(other));
  await settleTakeBack(draft, { id: draft.entry.version, seat, waitingFor }, history);
}

export async function answerTakeBack(
  draft: Draft,
  guest: Guest,
  request: RequestOf<'answer-take-back'>,
  history: History,
): Promise<void> {
  const seat = ownSeat(draft.state, guest);
  const { takeBack } = draft.state;
  if (takeBack?.id !== request.id) return;
  const isAsked = takeBack.waitingFor.includes(seat);
  if (request.agree && isAsked) {
    await settleTakeBack(
      draft,
      { ...takeBack, waitingFor: takeBack.waitingFor.filter((other) => other !== seat) },
      history,
    );
  } else if (!request.agree && (isAsked || seat === takeBack.seat)) draft.change({ takeBack: undefined });
}

async function settleTakeBack(
  draft: Draft,
  takeBack: NonNullable<RoomState['takeBack']>,
  history: History,
): Promise<void> {
  if (takeBack.waitingFor.length > 0) draft.change({ takeBack });
  else draft.takeBack(takeBack.seat, await history());
}

/** `Infinity` while the seat's holder is here. Absence before this game began does not count. */
export function awaySince(state: RoomState, seat: Seat, seen: LastSeen): number {
  const guest = state.seats[seat]?.guest;
  return guest === undefined ? Infinity : Math.max(seen.get(guest) ?? 0, state.phaseSince);
}

export const claimableAt = (state: RoomState, seat: Seat, seen: LastSeen, limits: Limits): number =>
  awaySince(state, seat, seen) + (state.terms.clock ? limits.claimAfterMs : limits.claimWithoutClockAfterMs);

export function claim(draft: Draft, guest: Guest, { seat }: RequestOf<'claim'>, seen: LastSeen): void {
  const own = ownSeat(draft.state, guest);
  const { phase } = draft.state;
  if (phase !== 'playing' && phase !== 'between') throw new InputError('No match is being played at this table.');
  if (phase === 'playing' && draft.running.hasResigned(own)) throw new InputError('You have left this game.');
  if (own === seat || draft.now < claimableAt(draft.state, seat, seen, draft.limits)) {
    throw new InputError('That player has not been away long enough.');
  }
  forfeit(draft, seat, 'time-out');
}

/** Stands up from an open table, or gives up the whole match. */
export function leave(draft: Draft, guest: Guest): void {
  const seat = ownSeat(draft.state, guest);
  const { phase } = draft.state;
  if (phase === 'open') standUp(draft, guest);
  // A game that this version cannot resume is nobody's loss.
  else if (phase === 'playing' && !draft.table) draft.enter('over', { winners: [] });
  else if (phase === 'playing' || phase === 'between') forfeit(draft, seat, 'concede');
}

function forfeit(draft: Draft, seat: Seat, how: 'concede' | 'time-out'): void {
  if (draft.state.phase === 'playing') draft.play(seat, { type: how });
  if (draft.state.terms.bestOf === 3) draft.enter('over', { winners: [1 - seat] });
}

export function ready(draft: Draft, guest: Guest, { game, deck, first }: RequestOf<'ready'>): void {
  const { state, online } = draft;
  const seat = ownSeat(state, guest);
  const sitter = state.seats[seat];
  if (!sitter || !isAbout(draft, game, 'between') || state.ready.includes(seat)) return;
  if (first !== undefined) {
    if (seat !== chooserOf(state)) throw new InputError('The loser of the last game chooses who starts.');
    if (!state.seats[first]) throw new InputError('There is no such seat.');
    draft.change({ first });
  }
  if (deck !== undefined) {
    const sideboarded = online.readDeck(state.terms.variant, deck, sitter.deck);
    draft.change({ seats: state.seats.with(seat, { ...sitter, sideboarded }) });
  }
  draft.change({ ready: [...state.ready, seat] });
  if (draft.awaited.length === 0) startNextGame(draft);
}

/** A loser who has not chosen starts. */
export function startNextGame(draft: Draft): void {
  draft.change({ first: draft.state.first ?? chooserOf(draft.state) });
  draft.startGame();
}

export function chat(draft: Draft, guest: Guest, { text }: RequestOf<'chat'>): void {
  const seat = ownSeat(draft.state, guest);
  const number = (draft.before.chat.at(-1)?.number ?? 0) + 1;
  if (number > draft.limits.chatLinesPerTable) {
    throw new InputError(`A table holds at most ${draft.limits.chatLinesPerTable} messages.`);
  }
  draft.add({ chat: { number, seat, name: draft.state.seats[seat]?.name ?? guest.name, text } });
}

function mustHaveRoom({ before, limits }: Draft): void {
  if (before.version < limits.entriesPerTable) return;
  throw new InputError(`A table holds at most ${limits.entriesPerTable} moves. This game can only be conceded.`);
}
