/** Making tables, and the lists of them. */
import { InputError } from '../core/input-error.ts';
import type { AnswerTo, Guest, OwnListing } from '../protocol/messages.ts';
import type { RequestOf, Terms } from '../protocol/requests.ts';
import { NOBODY, type Payer } from './budgets.ts';
import { loadOnlineGame } from './games/online-game.ts';
import type { Edit } from './rooms/edit.ts';
import { LiveRoom } from './rooms/live-room.ts';
import { leave, mustHaveRoom } from './rooms/playing.ts';
import type { Rooms } from './rooms/rooms.ts';
import { sit } from './rooms/seating.ts';
import { ownSeat, peopleOf, type RoomState } from './rooms/state.ts';
import { forLog, newId } from './secrets.ts';
import { report, type Services } from './services.ts';
import { accountNamed } from './storage/accounts.ts';
import { append } from './storage/entries.ts';
import { guestsById } from './storage/guests.ts';
import { countUnfinished, openSince, publicTables, tablesOf, unfinishedTablesOf } from './storage/listings.ts';

export class Lobby {
  private readonly services: Services;
  private readonly rooms: Rooms;

  constructor(services: Services, rooms: Rooms) {
    this.services = services;
    this.rooms = rooms;
  }

  async lists(guest: Guest | undefined): Promise<AnswerTo<'lobby'>> {
    const { database } = this.services;
    return {
      open: await publicTables(database, ['open']),
      live: await publicTables(database, ['playing', 'between']),
      mine: guest ? await this.own(() => tablesOf(database, guest.id)) : [],
    };
  }

  unfinished(guest: Guest): Promise<OwnListing[]> {
    return this.own(() => unfinishedTablesOf(this.services.database, guest.id));
  }

  /** A flag that fell while its room slept falls now, before the list can say whose move it is. */
  private async own(list: () => Promise<OwnListing[]>): Promise<OwnListing[]> {
    const tables = await list();
    let isStale = false;
    for (const { id, phase, terms } of tables) {
      if (!terms.clock || (phase !== 'playing' && phase !== 'between')) continue;
      if (
        await this.rooms
          .get(id)
          .wake()
          .catch((error) => void report(this.services, error, id))
      )
        isStale = true;
    }
    return isStale ? list() : tables;
  }

  async mustHavePlaceFor(guest: Guest): Promise<void> {
    const most = this.services.limits.unfinishedTablesPerGuest;
    if ((await countUnfinished(this.services.database, guest.id)) < most) return;
    throw new InputError(`You are at ${most} unfinished tables, which is the limit. Finish or leave one first.`);
  }

  async create(guest: Guest, terms: Terms, deck: unknown, payer: Payer, invited?: Guest): Promise<string> {
    await this.mustHavePlaceFor(guest);
    const id = await this.open(guest.id, terms, payer, (edit) => {
      if (invited && edit.state.seats.length !== 2) throw new InputError('A challenge is for two players.');
      edit.change({ invited });
      sit(edit, guest, { deck });
    });
    if (!id) throw new Error('A new id was in use');
    return id;
  }

  /** A second challenge to the same person takes the place of the first. */
  async challenge(guest: Guest, request: RequestOf<'challenge'>, payer: Payer): Promise<string> {
    const { database } = this.services;
    const { name, guest: id = '', terms, deck } = request;
    const invited =
      name === undefined ? (await guestsById(database, [id])).get(id) : (await accountNamed(database, name))?.guest;
    if (!invited)
      throw new InputError(name === undefined ? 'There is no such player.' : `There is no account called ${name}.`);
    if (invited.id === guest.id) throw new InputError('You cannot challenge yourself.');
    if (terms.rated && !invited.kind) throw new InputError(`${invited.name} is a guest, and cannot play a rated game.`);
    const earlier = (await unfinishedTablesOf(database, guest.id)).filter((table) => table.invited?.id === invited.id);
    const table = await this.create(guest, terms, deck, payer, invited);
    for (const { id } of earlier) await this.close(id, payer);
    return table;
  }

  leave(guest: Guest, table: string): Promise<void> {
    return this.rooms.get(table).change((edit) => {
      if (edit.state.phase !== 'playing' || !edit.table?.hasResigned(ownSeat(edit.state, guest))) leave(edit, guest);
    }, NOBODY);
  }

  /** Once every person wants it, the same players with the decks that they brought start a new table. */
  async rematch(edit: Edit, guest: Guest, payer: Payer): Promise<void> {
    const { state } = edit;
    const seat = ownSeat(state, guest);
    if (state.phase !== 'over') throw new InputError('The match is not over.');
    if (state.fixture) throw new InputError('A match of an event has no rematch.');
    if (state.ready.includes(seat)) return;
    mustHaveRoom(edit);
    await this.mustHavePlaceFor(guest);
    edit.change({ ready: [...state.ready, seat], rematchDeclinedBy: undefined });
    if (edit.state.ready.length < peopleOf(state).length) return;
    const rematch = await this.open(state.host, state.terms, payer, (next) => {
      next.change({
        seats: state.seats.map((sitter) => sitter && { ...sitter, sideboarded: undefined, standIn: undefined }),
      });
      next.startGame();
    });
    edit.change({ rematch });
  }

  /** Withdraws one's own offer of a rematch, or declines the others'. */
  noRematch(edit: Edit, guest: Guest): void {
    const { phase, ready, rematch } = edit.state;
    const seat = ownSeat(edit.state, guest);
    if (phase !== 'over' || rematch || ready.length === 0) return;
    edit.change(
      ready.includes(seat)
        ? { ready: ready.filter((other) => other !== seat) }
        : { ready: [], rematchDeclinedBy: seat },
    );
  }

  async closeStaleTables(): Promise<void> {
    for (const id of await openSince(this.services.database, Date.now() - this.services.limits.openForMs))
      await this.close(id, NOBODY);
  }

  private async close(id: string, payer: Payer): Promise<void> {
    await this.rooms.get(id).change((edit) => edit.state.phase === 'open' && edit.enter('closed'), payer);
  }

  /** `undefined` if the `id`, or the table's place in a queue, is taken. */
  async open(
    host: string,
    terms: Terms,
    payer: Payer,
    fill: (edit: Edit) => void,
    id = newId(),
  ): Promise<string | undefined> {
    const { database, games, uptime, log } = this.services;
    const online = await loadOnlineGame(games, terms.game);
    const { variant, seats, label, cooperative, bestOf = terms.bestOf } = online.readVariant(terms.variant);
    if (cooperative && (bestOf === 3 || terms.rated)) {
      throw new InputError('Players on one side cannot play a rated game or a best of three.');
    }
    if (bestOf === 3 && seats !== 2) throw new InputError('A best of three is for two players.');
    if (terms.rated && seats !== 2) throw new InputError('A rated game is for two players.');
    const state: RoomState = {
      id,
      terms: { ...terms, variant, bestOf },
      label,
      host,
      phase: 'open',
      phaseSince: uptime.now(),
      seats: Array(seats).fill(null),
      games: 0,
      results: [],
      ready: [],
    };
    const live = new LiveRoom(this.services, { version: 0, state, clock: undefined, chat: [], moved: 0 }, online);
    const edit = live.edit();
    payer.timed(() => fill(edit));
    if (!(await append(database, state.id, live.accept(edit)))) return undefined;
    log.info({ table: forLog(state.id), game: terms.game, label }, 'table opened');
    return state.id;
  }
}
