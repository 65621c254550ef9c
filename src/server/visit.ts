/** One connection: who it is, what it watches, and what each of its requests does. */
import { InputError } from '../core/input-error.ts';
import type { Guest } from '../protocol/messages.ts';
import type { Request, RequestOf } from '../protocol/requests.ts';
import type { Usage } from './addresses.ts';
import type { Payer } from './budgets.ts';
import type { Lobby } from './lobby.ts';
import type { Edit } from './rooms/edit.ts';
import { type Entry, recordsOf, summaryOf } from './rooms/entry.ts';
import { answerTakeBack, askTakeBack, chat, claim, leave, move, ready } from './rooms/playing.ts';
import type { Room } from './rooms/room.ts';
import type { Rooms } from './rooms/rooms.ts';
import { seatBot, sit, unseat } from './rooms/seating.ts';
import { barrierFor } from './rooms/state.ts';
import { type Outlet, Watcher } from './rooms/watcher.ts';
import { newId } from './secrets.ts';
import type { Services } from './services.ts';
import { entriesAfter } from './storage/entries.ts';
import { addGuest, renameGuest } from './storage/guests.ts';
import type { LastSeen } from './storage/presence.ts';

export interface Club extends Services {
  readonly rooms: Rooms;
  readonly lobby: Lobby;
}

type AtTable = Exclude<Extract<Request, { table: string }>, { type: 'watch' | 'record' }>;

/** What reading an entry of a table's history is charged. */
const ENTRY_MS = 0.02;

export class Visit {
  /** The guest's id; before there is one, the id that it will get. */
  readonly sender: string;
  private readonly club: Club;
  private readonly usage: Usage;
  private readonly outlet: Outlet;
  private guest: Guest | undefined;
  private hasEnded = false;
  private watching: { room: Room; watcher: Watcher } | undefined;

  constructor(club: Club, usage: Usage, outlet: Outlet, guest: Guest | undefined) {
    this.club = club;
    this.usage = usage;
    this.outlet = outlet;
    this.guest = guest;
    this.sender = guest?.id ?? newId();
  }

  async handle(request: Request, payer: Payer): Promise<object | undefined> {
    const { database, lobby, rooms } = this.club;
    switch (request.type) {
      case 'hello':
        return { guest: this.guest ?? null };
      case 'register':
        return this.register(request);
      case 'rename': {
        const guest = { ...this.named, name: request.name };
        await renameGuest(database, guest);
        this.guest = guest;
        return { guest };
      }
      case 'lobby':
        return lobby.lists(this.guest);
      case 'create':
        return { table: await lobby.create(this.tableMaker, request.terms, request.deck, payer) };
      case 'quick-match':
        return { table: await lobby.quickMatch(this.tableMaker, request, payer) };
      case 'watch':
        this.unwatch();
        if (this.hasEnded) return undefined;
        this.watching = { room: rooms.get(request.table), watcher: new Watcher(this.guest, this.outlet) };
        await this.watching.room.watch(this.watching.watcher, payer);
        return undefined;
      case 'unwatch':
        this.unwatch();
        return undefined;
      case 'record':
        return this.record(request, payer);
      default: {
        const guest = request.type === 'rematch' ? this.tableMaker : this.named;
        if (request.type === 'sit') await lobby.mustHavePlaceFor(guest);
        const applied = await rooms
          .get(request.table)
          .change((edit, seen) => this.carryOut(edit, seen, guest, request, payer), payer);
        return request.type === 'move' ? { applied } : undefined;
      }
    }
  }

  /** Requests that are waiting their turn are still carried out. */
  end(): void {
    this.hasEnded = true;
    this.unwatch();
  }

  private unwatch(): void {
    this.watching?.room.unwatch(this.watching.watcher);
    this.watching = undefined;
  }

  private get named(): Guest {
    if (!this.guest) throw new InputError('Pick a name first.');
    return this.guest;
  }

  private get tableMaker(): Guest {
    const guest = this.named;
    if (this.usage.tables.tryRemoveTokens(1)) return guest;
    throw new InputError(`One address may make ${this.club.limits.newTablesPerHour} tables an hour. Try again later.`);
  }

  private async register({ name }: RequestOf<'register'>): Promise<object> {
    if (this.guest) throw new InputError('This connection already has a name.');
    if (!this.usage.guests.tryRemoveTokens(1)) {
      throw new InputError(`One address may add ${this.club.limits.newGuestsPerHour} guests an hour. Try again later.`);
    }
    const registered = await addGuest(this.club.database, { id: this.sender, name });
    this.guest = registered.guest;
    return registered;
  }

  private async history(table: string, payer: Payer): Promise<Entry[]> {
    const entries = await entriesAfter<Entry>(this.club.database, table, 0);
    payer.charge(entries.length * ENTRY_MS);
    return entries;
  }

  private async record({ table, game }: RequestOf<'record'>, payer: Payer): Promise<object> {
    const entries = await this.history(table, payer);
    const state = summaryOf(entries)?.state;
    if (!state || barrierFor(state, this.guest)) throw new InputError('There is no such table.');
    if (state.phase !== 'over') throw new InputError('Records show every card, so they wait until the match is over.');
    const record = recordsOf(entries)[game];
    if (!record) throw new InputError('The match had no such game.');
    return { record: JSON.stringify(record) };
  }

  private async carryOut(edit: Edit, seen: LastSeen, guest: Guest, request: AtTable, payer: Payer): Promise<unknown> {
    const history = () => this.history(request.table, payer);
    switch (request.type) {
      case 'sit':
        return sit(edit, guest, request);
      case 'seat-bot':
        return seatBot(edit, guest, request);
      case 'unseat':
        return unseat(edit, guest, request);
      case 'leave':
        return leave(edit, guest);
      case 'move':
        return move(edit, guest, request);
      case 'ask-take-back':
        return askTakeBack(edit, guest, request, history);
      case 'answer-take-back':
        return answerTakeBack(edit, guest, request, history);
      case 'claim':
        return claim(edit, guest, request, seen);
      case 'ready':
        return ready(edit, guest, request);
      case 'rematch':
        return this.club.lobby.rematch(edit, guest, payer);
      case 'chat':
        return chat(edit, guest, request);
    }
  }
}
