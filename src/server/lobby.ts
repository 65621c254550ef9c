/** Making tables and finding opponents. */
import pLimit from 'p-limit';
import { InputError } from '../core/input-error.ts';
import type { AnswerTo, Guest } from '../protocol/messages.ts';
import type { RequestOf, Terms } from '../protocol/requests.ts';
import { NOBODY, type Payer } from './budgets.ts';
import { loadOnlineGame } from './games/online-game.ts';
import type { Edit } from './rooms/edit.ts';
import { LiveRoom } from './rooms/live-room.ts';
import { awaySince } from './rooms/playing.ts';
import type { Rooms } from './rooms/rooms.ts';
import { sit } from './rooms/seating.ts';
import { ownSeat, peopleOf, type RoomState } from './rooms/state.ts';
import { forLog, newId } from './secrets.ts';
import type { Services } from './services.ts';
import { append } from './storage/entries.ts';
import { countUnfinished, openSince, publicTables, tablesOf, waitingForMatch } from './storage/listings.ts';

const QUICK_TERMS = { bestOf: 1, clock: { allowance: 45, bank: 600 }, listed: true, spectators: true } as const;

/** How long someone who waits for a quick match may be out of touch, as in a reload, and keep their place. */
const QUICK_PATIENCE_MS = 10_000;

export class Lobby {
  private readonly services: Services;
  private readonly rooms: Rooms;
  private readonly matching = pLimit(1);

  constructor(services: Services, rooms: Rooms) {
    this.services = services;
    this.rooms = rooms;
  }

  async lists(guest: Guest | undefined): Promise<AnswerTo<'lobby'>> {
    const { database } = this.services;
    return {
      open: await publicTables(database, ['open']),
      live: await publicTables(database, ['playing', 'between']),
      mine: guest ? await tablesOf(database, guest.id) : [],
    };
  }

  async mustHavePlaceFor(guest: Guest): Promise<void> {
    const most = this.services.limits.unfinishedTablesPerGuest;
    if ((await countUnfinished(this.services.database, guest.id)) < most) return;
    throw new InputError(`You are at ${most} unfinished tables, which is the limit. Finish or leave one first.`);
  }

  async create(guest: Guest, terms: Terms, deck: unknown, payer: Payer): Promise<string> {
    await this.mustHavePlaceFor(guest);
    const id = await this.open(guest.id, terms, payer, (edit) => sit(edit, guest, { deck }));
    if (!id) throw new Error('A new id was in use');
    return id;
  }

  /** One at a time, or a crowd would all try for the same seat. Between nodes, the database lets only one table wait. */
  quickMatch(guest: Guest, request: RequestOf<'quick-match'>, payer: Payer): Promise<string> {
    return this.matching(() => this.match(guest, request, payer));
  }

  /** Once every person wants it, the same players with the decks that they brought start a new table. */
  async rematch(edit: Edit, guest: Guest, payer: Payer): Promise<void> {
    const { state } = edit;
    const seat = ownSeat(state, guest);
    if (state.phase !== 'over') throw new InputError('The match is not over.');
    if (state.ready.includes(seat)) return;
    await this.mustHavePlaceFor(guest);
    edit.change({ ready: [...state.ready, seat] });
    if (edit.state.ready.length < peopleOf(state).length) return;
    const rematch = await this.open(state.host, state.terms, payer, (next) => {
      next.change({ seats: state.seats.map((sitter) => sitter && { ...sitter, sideboarded: undefined }) });
      next.startGame();
    });
    edit.change({ rematch });
  }

  async closeStaleTables(): Promise<void> {
    for (const id of await openSince(this.services.database, Date.now() - this.services.limits.openForMs)) {
      await this.rooms.get(id).change((edit) => edit.state.phase === 'open' && edit.enter('closed'), NOBODY);
    }
  }

  private async match(
    guest: Guest,
    { game, variant: asked, deck }: RequestOf<'quick-match'>,
    payer: Payer,
  ): Promise<string> {
    const { variant, seats } = (await loadOnlineGame(this.services.games, game)).readVariant(asked);
    if (seats !== 2) throw new InputError('A quick match is for two players. For more, create a table.');
    await this.mustHavePlaceFor(guest);
    const quick = `${game} ${JSON.stringify(variant)}`;
    for (let attempt = 0; attempt < 8; attempt++) {
      const waiting = await waitingForMatch(this.services.database, quick);
      const id = waiting
        ? await this.joinQuick(waiting, guest, deck, payer)
        : await this.open(guest.id, { ...QUICK_TERMS, game, variant }, payer, (edit) => {
            edit.change({ quick });
            sit(edit, guest, { deck });
          });
      if (id) return id;
    }
    throw new InputError('The lobby is too busy. Try again.');
  }

  /** A table whose host has gone, or is the one asking again, is closed instead. */
  private joinQuick(id: string, guest: Guest, deck: unknown, payer: Payer): Promise<string | undefined> {
    return this.rooms.get(id).change((edit, seen) => {
      const { phase, host } = edit.state;
      if (phase !== 'open') return undefined;
      if (host === guest.id || awaySince(edit.state, 0, seen) + QUICK_PATIENCE_MS < edit.now) {
        edit.enter('closed');
        return undefined;
      }
      sit(edit, guest, { deck });
      return id;
    }, payer);
  }

  private async open(
    host: string,
    terms: Terms,
    payer: Payer,
    fill: (edit: Edit) => void,
  ): Promise<string | undefined> {
    const { database, games, uptime, log } = this.services;
    const online = await loadOnlineGame(games, terms.game);
    const { variant, seats, label } = online.readVariant(terms.variant);
    if (terms.bestOf === 3 && seats !== 2) throw new InputError('A best of three is for two players.');
    const state: RoomState = {
      id: newId(),
      terms: { ...terms, variant },
      label,
      host,
      phase: 'open',
      phaseSince: uptime.now(),
      seats: Array(seats).fill(null),
      games: 0,
      results: [],
      ready: [],
    };
    const live = new LiveRoom(this.services, { version: 0, state, clock: undefined, chat: [] }, online);
    const edit = live.edit();
    payer.timed(() => fill(edit));
    if (!(await append(database, state.id, live.accept(edit)))) return undefined;
    log.info({ table: forLog(state.id), game: terms.game, label }, 'table opened');
    return state.id;
  }
}
