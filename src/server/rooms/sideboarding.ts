/** Between the games of a match. A deck counts from the moment that it is sent, ready or not. */
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import type { Guest } from '../../protocol/messages.ts';
import type { RequestOf } from '../../protocol/requests.ts';
import type { Edit } from './edit.ts';
import { isAbout, mustHaveRoom } from './playing.ts';
import { chooserOf, ownSeat } from './state.ts';

export function chooseFirst(edit: Edit, seat: Seat, first: Seat): void {
  if (seat !== chooserOf(edit.state)) throw new InputError('The loser of the last game chooses who starts.');
  if (!edit.state.seats[first]) throw new InputError('There is no such seat.');
  edit.change({ first });
}

function mustHaveNoStage({ state }: Edit): void {
  if (state.stage !== undefined) throw new InputError('In this format, a player gets ready with "prepare".');
}

export function sideboard(
  edit: Edit,
  guest: Guest,
  { type, game, deck, first }: RequestOf<'ready' | 'sideboard'>,
): void {
  const { state, online } = edit;
  const seat = ownSeat(state, guest);
  const sitter = state.seats[seat];
  mustHaveNoStage(edit);
  if (!sitter || !isAbout(edit, game, 'between') || state.ready.includes(seat)) return;
  if (type === 'sideboard') mustHaveRoom(edit);
  if (first !== undefined) chooseFirst(edit, seat, first);
  if (deck !== undefined) {
    const sideboarded = online.readDeck(state.terms.variant, deck, sitter.deck);
    edit.change({ seats: state.seats.with(seat, { ...sitter, sideboarded }) });
  }
  if (type === 'sideboard') return;
  edit.change({ ready: [...state.ready, seat] });
  if (edit.awaited.length === 0) startNextGame(edit);
}

export function unready(edit: Edit, guest: Guest, { game }: RequestOf<'unready'>): void {
  const seat = ownSeat(edit.state, guest);
  const { ready } = edit.state;
  mustHaveNoStage(edit);
  if (!isAbout(edit, game, 'between') || !ready.includes(seat)) return;
  mustHaveRoom(edit);
  edit.change({ ready: ready.filter((other) => other !== seat) });
}

/** A loser who has not chosen starts. */
export function startNextGame(edit: Edit): void {
  edit.change({ first: edit.state.first ?? chooserOf(edit.state) });
  edit.startGame();
}
