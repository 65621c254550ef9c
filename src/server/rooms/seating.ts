/** Filling a table. Its first game starts when the last seat is taken. */
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import { capitalized } from '../../core/text.ts';
import { botOf } from '../../table/games.ts';
import type { Guest } from '../protocol.ts';
import type { RequestOf } from '../requests.ts';
import type { Draft } from './draft.ts';
import { ownSeat, type Sitter, seatOf } from './state.ts';

export function sit(draft: Draft, guest: Guest, { seat, deck }: { seat?: Seat; deck?: unknown }): void {
  const { state, online } = draft;
  if (seatOf(state, guest) !== undefined) return;
  const free = freeSeat(draft, seat);
  place(draft, free, { name: guest.name, guest: guest.id, deck: online.readDeck(state.terms.variant, deck) });
}

export function seatBot(draft: Draft, guest: Guest, { seat, bot, deck }: RequestOf<'seat-bot'>): void {
  const { state, online } = draft;
  mustBeHost(draft, guest);
  botOf(online.game, bot);
  const free = freeSeat(draft, seat);
  place(draft, free, { name: `${capitalized(bot)} bot`, bot, deck: online.readDeck(state.terms.variant, deck) });
}

export function unseat(draft: Draft, guest: Guest, { seat }: RequestOf<'unseat'>): void {
  mustBeHost(draft, guest);
  mustBeOpen(draft);
  if (draft.state.seats[seat]) vacate(draft, seat);
}

export function standUp(draft: Draft, guest: Guest): void {
  vacate(draft, ownSeat(draft.state, guest));
}

function vacate(draft: Draft, seat: Seat): void {
  const { seats, host } = draft.state;
  if (seats[seat]?.guest === host) draft.enter('closed');
  else draft.change({ seats: seats.with(seat, null) });
}

function place(draft: Draft, seat: Seat, sitter: Sitter): void {
  const taken = new Set(draft.state.seats.map((other) => other?.name));
  let { name } = sitter;
  for (let number = 2; taken.has(name); number++) name = `${sitter.name} ${number}`;
  draft.change({ seats: draft.state.seats.with(seat, { ...sitter, name }) });
  if (!draft.state.seats.includes(null)) draft.startGame();
}

function freeSeat(draft: Draft, wanted: Seat | undefined): Seat {
  mustBeOpen(draft);
  const seat = wanted ?? draft.state.seats.indexOf(null);
  if (draft.state.seats[seat] !== null) throw new InputError('That seat is not free.');
  return seat;
}

function mustBeOpen({ state }: Draft): void {
  if (state.phase === 'closed') throw new InputError('This table has been closed.');
  if (state.phase !== 'open') throw new InputError('This table is full.');
}

function mustBeHost({ state }: Draft, guest: Guest): void {
  if (state.host !== guest.id) throw new InputError('Only the person who made the table can do that.');
}
