/** Filling a table. Its first game starts when the last seat is taken. */
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import { capitalized } from '../../core/text.ts';
import type { Guest } from '../../protocol/messages.ts';
import type { RequestOf } from '../../protocol/requests.ts';
import { botOf } from '../../table/games.ts';
import type { Edit } from './edit.ts';
import { ownSeat, type Sitter, seatOf } from './state.ts';

export function sit(edit: Edit, guest: Guest, { seat, deck }: { seat?: Seat; deck?: unknown }): void {
  const { state, online } = edit;
  if (seatOf(state, guest) !== undefined) return;
  const free = freeSeat(edit, seat);
  place(edit, free, { name: guest.name, guest: guest.id, deck: online.readDeck(state.terms.variant, deck) });
}

export function seatBot(edit: Edit, guest: Guest, { seat, bot, deck }: RequestOf<'seat-bot'>): void {
  const { state, online } = edit;
  mustBeHost(edit, guest);
  botOf(online.game, bot);
  const free = freeSeat(edit, seat);
  place(edit, free, { name: `${capitalized(bot)} bot`, bot, deck: online.readDeck(state.terms.variant, deck) });
}

export function unseat(edit: Edit, guest: Guest, { seat }: RequestOf<'unseat'>): void {
  mustBeHost(edit, guest);
  mustBeOpen(edit);
  if (edit.state.seats[seat]) vacate(edit, seat);
}

export function standUp(edit: Edit, guest: Guest): void {
  vacate(edit, ownSeat(edit.state, guest));
}

function vacate(edit: Edit, seat: Seat): void {
  const { seats, host } = edit.state;
  if (seats[seat]?.guest === host) edit.enter('closed');
  else edit.change({ seats: seats.with(seat, null) });
}

function place(edit: Edit, seat: Seat, sitter: Sitter): void {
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
