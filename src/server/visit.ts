/** One connection: who it is, what it watches, and what each of its requests does. */
import { InputError } from '../core/input-error.ts';
import type { Guest, Inbox } from '../protocol/messages.ts';
import type { Request, RequestOf } from '../protocol/requests.ts';
import { AccountDesk, isAboutAccounts } from './accounts/account-desk.ts';
import { Caller, SIGHTING_MS } from './accounts/caller.ts';
import type { Usage } from './addresses.ts';
import type { Payer } from './budgets.ts';
import { handleEvents, isAboutEvents } from './events/event-desk.ts';
import type { Edit } from './rooms/edit.ts';
import { type Entry, recordsOf, summaryOf } from './rooms/entry.ts';
import { cancel, chat, claim, leave, move, resume, standIn } from './rooms/playing.ts';
import { pairOff, prepare } from './rooms/preparing.ts';
import type { Room } from './rooms/room.ts';
import { decline, seatBot, sit, unseat } from './rooms/seating.ts';
import { sideboard, unready } from './rooms/sideboarding.ts';
import { barrierFor } from './rooms/state.ts';
import { answerTakeBack, askTakeBack } from './rooms/take-back.ts';
import { type Outlet, Watcher } from './rooms/watcher.ts';
import type { Club } from './services.ts';
import { entriesAfter } from './storage/entries.ts';
import { areListsOpen, callsTo } from './storage/events.ts';
import { type Identity, visitorsSince } from './storage/guests.ts';
import { challengesTo } from './storage/listings.ts';
import type { LastSeen } from './storage/presence.ts';

type AtTable = Exclude<Extract<Request, { table: string }>, { type: 'watch' | 'record' | 'keep-looking' }>;

/** What reading an entry of a table's history is charged. */
const ENTRY_MS = 0.02;

const CALL_MS = 6 * 3_600_000;

export class Visit {
  private readonly club: Club;
  private readonly outlet: Outlet;
  private readonly caller: Caller;
  private readonly accounts: AccountDesk;
  private hasEnded = false;
  private watching: { room: Room; watcher: Watcher } | undefined;

  constructor(club: Club, usage: Usage, outlet: Outlet & { hangUp(): void }, identity: Identity | undefined) {
    this.club = club;
    this.outlet = outlet;
    this.caller = new Caller(club, usage, identity, () => {
      this.unwatch();
      outlet.hangUp();
    });
    this.accounts = new AccountDesk(club, this.caller);
    club.doorkeeper.admit(this.caller);
  }

  get sender(): string {
    return this.caller.sender;
  }

  async handle(request: Request, payer: Payer): Promise<object | undefined> {
    const { caller } = this;
    const { lobby, quickMatch, rooms } = this.club;
    if (isAboutAccounts(request)) return this.accounts.handle(request);
    if (isAboutEvents(request)) return handleEvents(this.club, caller, request, payer);
    switch (request.type) {
      case 'network':
        return { origin: caller.usage.isLocal ? this.club.networkOrigin() : undefined };
      case 'hello':
        return { guest: caller.guest ?? null };
      case 'register':
        return this.accounts.register(request.name);
      case 'rename':
        return this.accounts.rename(request.name);
      case 'lobby':
        return lobby.lists(caller.guest);
      case 'visitors':
        await caller.noteSighting();
        return { visitors: await visitorsSince(this.club.database, Date.now() - 2 * SIGHTING_MS) };
      case 'inbox':
        await caller.noteSighting();
        return this.inbox(caller.named);
      case 'create':
        return { table: await lobby.create(caller.tableMaker, request.terms, request.deck, payer) };
      case 'challenge':
        return { table: await lobby.challenge(caller.tableMaker, request, payer) };
      case 'quick-match':
        return { table: await quickMatch.seek(caller.tableMaker, request, payer) };
      case 'keep-looking':
        return { table: await quickMatch.keepLooking(caller.named, request.table, payer) };
      case 'watch':
        this.unwatch();
        if (this.hasEnded) return undefined;
        this.watching = { room: rooms.get(request.table), watcher: new Watcher(caller.guest, this.outlet) };
        await this.watching.room.watch(this.watching.watcher, payer);
        return undefined;
      case 'unwatch':
        this.unwatch();
        return undefined;
      case 'record':
        return this.record(request, payer);
      default: {
        const guest = request.type === 'rematch' || request.type === 'pair-off' ? caller.tableMaker : caller.named;
        if (request.type === 'sit' || request.type === 'pair-off') await lobby.mustHavePlaceFor(guest);
        if (request.type === 'move') await this.club.database.whenDue();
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
    this.club.doorkeeper.dismiss(this.caller);
    this.unwatch();
  }

  private unwatch(): void {
    this.watching?.room.unwatch(this.watching.watcher);
    this.watching = undefined;
  }

  private async inbox(guest: Guest): Promise<Inbox> {
    const { lobby, database } = this.club;
    return {
      tables: await lobby.unfinished(guest),
      challenges: await challengesTo(database, guest.id),
      calls: await callsTo(database, guest.id, Date.now() - CALL_MS),
    };
  }

  private async history(table: string, payer: Payer): Promise<Entry[]> {
    const entries = await entriesAfter<Entry>(this.club.database, table, 0);
    payer.charge(entries.length * ENTRY_MS);
    return entries;
  }

  private async record({ table, game }: RequestOf<'record'>, payer: Payer): Promise<object> {
    const entries = await this.history(table, payer);
    const state = summaryOf(entries)?.state;
    if (!state || barrierFor(state, this.caller.guest)) throw new InputError('There is no such table.');
    if (state.phase !== 'over') throw new InputError('Records show every card, so they wait until the match is over.');
    if (state.fixture && !(await areListsOpen(this.club.database, state.fixture.event))) {
      throw new InputError('Records show every card, so they wait until the event’s deck lists are open.');
    }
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
      case 'cancel':
        return cancel(edit, guest);
      case 'move':
        return move(edit, guest, request);
      case 'ask-take-back':
        return askTakeBack(edit, guest, request, history);
      case 'answer-take-back':
        return answerTakeBack(edit, guest, request, history);
      case 'claim':
        return claim(edit, guest, request, seen);
      case 'ready':
      case 'sideboard':
        return sideboard(edit, guest, request);
      case 'unready':
        return unready(edit, guest, request);
      case 'prepare':
        return prepare(edit, guest, request);
      case 'pair-off':
        return pairOff(edit, guest, request, (terms, fill) => this.club.lobby.open(guest.id, terms, payer, fill));
      case 'stand-in':
        return standIn(edit, guest, request, seen);
      case 'resume':
        return resume(edit, guest);
      case 'decline':
        return decline(edit, guest);
      case 'no-rematch':
        return this.club.lobby.noRematch(edit, guest);
      case 'rematch':
        return this.club.lobby.rematch(edit, guest, payer);
      case 'chat':
        return chat(edit, guest, request);
    }
  }
}
