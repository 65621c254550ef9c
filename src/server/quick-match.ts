/** Finding an opponent. Those who ask for the same terms form a queue, each waiting at a table of their own. */
import pLimit from 'p-limit';
import { InputError } from '../core/input-error.ts';
import type { Guest } from '../protocol/messages.ts';
import type { RequestOf } from '../protocol/requests.ts';
import type { Payer } from './budgets.ts';
import { loadOnlineGame } from './games/online-game.ts';
import type { Lobby } from './lobby.ts';
import type { Ladders } from './ratings/ladders.ts';
import { awaySince } from './rooms/playing.ts';
import type { Rooms } from './rooms/rooms.ts';
import { place, sitterFor } from './rooms/seating.ts';
import type { Sitter } from './rooms/state.ts';
import type { Services } from './services.ts';
import { waitingForMatch } from './storage/listings.ts';
import { ladderOf } from './storage/results.ts';

const USUAL_CLOCK = { allowance: 45, bank: 600 };

/** How long someone who waits may be out of touch, as in a reload, and keep their place. */
const PATIENCE_MS = 10_000;

/** Ratings are rounded to this. Only one table can wait with each, so two who are this near always meet. */
const BAND = 100;
const RANGE_AT_FIRST = 200;

/** A waiting table's `quick` is its queue, then for a rated one this and its band. */
const AT = ' @';

export class QuickMatch {
  private readonly services: Services;
  private readonly rooms: Rooms;
  private readonly lobby: Lobby;
  private readonly ladders: Ladders;
  /** One at a time, or a crowd would all try for the same seat. */
  private readonly turns = pLimit(1);

  constructor(services: Services, rooms: Rooms, lobby: Lobby, ladders: Ladders) {
    this.services = services;
    this.rooms = rooms;
    this.lobby = lobby;
    this.ladders = ladders;
  }

  async seek(guest: Guest, request: RequestOf<'quick-match'>, payer: Payer): Promise<string> {
    const { game, bestOf = 1, clock = USUAL_CLOCK, rated } = request;
    const online = await loadOnlineGame(this.services.games, game);
    const { variant, seats } = online.readVariant(request.variant);
    if (seats !== 2) throw new InputError('A quick match is for two players. For more, create a table.');
    await this.lobby.mustHavePlaceFor(guest);
    const terms = { game, variant, bestOf, clock, listed: true, spectators: true, ...(rated && { rated }) };
    const sitter = payer.timed(() => sitterFor(online, terms, guest, request.deck));
    const isUsual = bestOf === 1 && clock?.allowance === USUAL_CLOCK.allowance && clock.bank === USUAL_CLOCK.bank;
    // People are never given a program unasked.
    const queue = [
      game,
      JSON.stringify(variant),
      isUsual ? [] : JSON.stringify([bestOf, clock]),
      guest.kind === 'bot' ? 'bots' : [],
    ]
      .flat()
      .join(' ');
    const rating = rated ? (await this.ladders.latest(ladderOf(terms))).rungOf(guest.id).rating : undefined;
    const quick = rating === undefined ? queue : queue + AT + Math.round(rating / BAND) * BAND;
    return this.turns(async () => {
      for (let attempt = 0; attempt < 8; attempt++) {
        const [waiting] = await this.candidates(quick, guest.id);
        const id = waiting
          ? await this.join(waiting.id, sitter, payer)
          : await this.lobby.open(guest.id, terms, payer, (edit) => {
              edit.change({ quick });
              place(edit, 0, sitter);
            });
        if (id) return id;
      }
      throw new InputError('The lobby is too busy. Try again.');
    });
  }

  /** Two who were too far apart meet once they have waited. Only the later one moves, so they cannot cross. */
  keepLooking(guest: Guest, table: string, payer: Payer): Promise<string> {
    return this.turns(async () => {
      const room = this.rooms.get(table);
      const { phase, host, quick, seats } = await room.change(({ state }) => state, payer);
      const [sitter] = seats;
      if (phase !== 'open' || host !== guest.id || quick === undefined || !sitter) return table;
      const candidates = await this.candidates(quick, guest.id);
      const own = candidates.find(({ id }) => id === table);
      const other = own && candidates.find(({ since, id }) => since < own.since || (since === own.since && id < table));
      if (!other) return table;
      // Joining within this room's turn keeps anyone on this node from sitting down here meanwhile.
      let joined: string | undefined;
      return this.rooms.get(table).change(async (edit) => {
        if (edit.state.phase !== 'open') return table;
        joined ??= await this.join(other.id, sitter, payer);
        if (joined) edit.enter('closed', { rematch: joined });
        return joined ?? table;
      }, payer);
    });
  }

  /** The guest's own table first, then those in range, the nearest first. */
  private async candidates(quick: string, guest: string): Promise<{ id: string; since: number }[]> {
    const { database, limits } = this.services;
    const [queue, band] = quick.split(AT);
    return (await waitingForMatch(database))
      .flatMap((table) => {
        const [itsQueue, itsBand] = table.quick.split(AT);
        if (itsQueue !== queue || (itsBand === undefined) !== (band === undefined)) return [];
        const gap = table.guest === guest ? -1 : Math.abs(Number(band ?? 0) - Number(itsBand ?? 0));
        const range = RANGE_AT_FIRST + (Math.max(0, Date.now() - table.since) / 1000) * limits.ratingRangePerSecond;
        return gap <= range ? { ...table, gap } : [];
      })
      .sort((a, b) => a.gap - b.gap || a.since - b.since);
  }

  /** A table whose host has gone, or is the one asking again, is closed instead. */
  private join(id: string, sitter: Sitter, payer: Payer): Promise<string | undefined> {
    return this.rooms.get(id).change((edit, seen) => {
      const { phase, host } = edit.state;
      if (phase !== 'open') return undefined;
      if (host === sitter.guest || awaySince(edit.state, 0, seen) + PATIENCE_MS < edit.now) {
        edit.enter('closed');
        return undefined;
      }
      place(edit, 1, sitter);
      return id;
    }, payer);
  }
}
