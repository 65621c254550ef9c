/** Filling a table. Its first game starts when the last seat is taken. */
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import type { Guest } from '../../protocol/messages.ts';
import type { RequestOf, Terms } from '../../protocol/requests.ts';
import { botOf } from '../../table/games.ts';
import type { OnlineGame } from '../games/online-game.ts';
import type { Edit } from './edit.ts';
import { botName, ownSeat, type Sitter, seatOf } from './state.ts';

export function sitterFor(online: OnlineGame, terms: Terms, { id, name, kind }: Guest, deck: unknown): Sitter {
  if (terms.rated && !kind)
    throw new InputError('A rated game needs an account. Sign in, or add a password to your name.');
  return { name, guest: id, kind, deck: online.readDeck(terms.variant, deck) };
}

export function sit(edit: Edit, guest: Guest, { seat, deck }: { seat?: Seat; deck?: unknown }): void {
  const { state, online } = edit;
  if (seatOf(state, guest) !== undefined) return;
  const free = freeSeat(edit, seat);
  const { invited, removed, host } = state;
  if (removed?.includes(guest.id))
    throw new InputError('The host has taken your seat away, so you cannot join this table.');
  if (invited && invited.id !== guest.id && host !== guest.id)
    throw new InputError(`This seat is kept for ${invited.name}.`);
  place(edit, free, sitterFor(online, state.terms, guest, deck));
}

export function decline(edit: Edit, guest: Guest): void {
  if (edit.state.invited?.id !== guest.id) throw new InputError('You were not challenged to this table.');
  if (edit.state.phase === 'open') edit.enter('closed', { ending: { how: 'declined' } });
}

export function seatBot(edit: Edit, guest: Guest, { seat, bot, deck }: RequestOf<'seat-bot'>): void {
  const { state, online } = edit;
  mustBeHost(edit, guest);
  botOf(online.game, bot);
  const free = freeSeat(edit, seat);
  place(edit, free, { name: botName(bot), bot, deck: online.readDeck(state.terms.variant, deck) });
}

export function unseat(edit: Edit, guest: Guest, { seat }: RequestOf<'unseat'>): void {
  mustBeHost(edit, guest);
  mustBeOpen(edit);
  const { seats, removed = [] } = edit.state;
  const sitter = seats[seat];
  if (sitter) vacate(edit, seat);
  if (sitter?.guest && sitter.guest !== guest.id) edit.change({ removed: [...removed, sitter.guest] });
}

export function standUp(edit: Edit, guest: Guest): void {
  vacate(edit, ownSeat(edit.state, guest));
}

function vacate(edit: Edit, seat: Seat): void {
  const { seats, host } = edit.state;
  if (seats[seat]?.guest === host) edit.enter('closed');
  else edit.change({ seats: seats.with(seat, null) });
}

export function place(edit: Edit, seat: Seat, sitter: Sitter): void {
  const taken = new Set(edit.state.seats.map((other) => other?.name));
  let { name } = sitter;
  for (let number = 2; taken.has(name); number++) name = `${sitter.name} ${number}`;
  edit.change({ seats: edit.state.seats.with(seat, { ...sitter, name }) });
  if (!edit.state.seats.includes(null)) edit.startGame();
}

function freeSeat(edit: Edit, wanted: Seat | undefined): Seat {
  mustBeOpen(edit);
  const seat = wanted ?? edit.state.seats.indexOf(null);
  if (edit.state.seats[seat] !== null) throw new InputError('That seat is not free.');
  return seat;
}

function mustBeOpen({ state }: Edit): void {
  if (state.phase === 'closed') throw new InputError('This table has been closed.');
  if (state.phase !== 'open') throw new InputError('This table is full.');
}

function mustBeHost({ state }: Edit, guest: Guest): void {
  if (state.host !== guest.id) throw new InputError('Only the person who made the table can do that.');
}
