/**
 * Brings an event and its online tables into line: opens those that are missing, calls time, takes in results, and
 * closes those that are no longer wanted. It remembers nothing, so a kill at any moment only delays it.
 */
import { InputError } from '../../core/input-error.ts';
import type { Change } from '../../events/changes.ts';
import { type Board, type EventState, entrantOf } from '../../events/event.ts';
import { afresh, isDrafting } from '../../events/rounds.ts';
import { roundName } from '../../events/schedule.ts';
import { NOBODY } from '../budgets.ts';
import { loadOnlineGame, type OnlineGame } from '../games/online-game.ts';
import { BusyError } from '../journal.ts';
import type { Lobby } from '../lobby.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { report, type Services } from '../services.ts';
import { eventsToTend, markTended, markToTend, tablesOfEvent } from '../storage/events.ts';
import type { Events } from './events.ts';
import { termsOf } from './formats.ts';
import { outcomeOf } from './table-outcome.ts';
import { tableIdOf } from './view.ts';

/** The boards that should have a table in play. */
function wantedIn(state: EventState): Board[] {
  if (state.phase === 'preparing') return state.drafts.filter((draft) => isDrafting(state, draft));
  return state.phase === 'running'
    ? (state.rounds.at(-1)?.boards ?? []).filter(({ online, score }) => online && !score)
    : [];
}

export class Steward {
  private readonly services: Services;
  private readonly events: Events;
  private readonly rooms: Rooms;
  private readonly lobby: Lobby;
  private readonly tending = new Map<string, Promise<void>>();
  private stopped = false;

  constructor(services: Services, events: Events, rooms: Rooms, lobby: Lobby) {
    this.services = services;
    this.events = events;
    this.rooms = rooms;
    this.lobby = lobby;
  }

  /** Any node could tend any event. They share them out only so that bots do not think twice. */
  async makeRounds(): Promise<void> {
    const { database, uptime } = this.services;
    for (const id of await eventsToTend(database)) if (!database.shared || uptime.isOwn(id)) this.nudge(id);
  }

  nudge(id: string): void {
    if (this.stopped || this.tending.has(id)) return;
    const work = this.tend(id).catch((error) => void report(this.services, error));
    this.tending.set(
      id,
      work.finally(() => this.tending.delete(id)),
    );
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.tending.values());
  }

  private async tend(id: string): Promise<void> {
    const { database, games } = this.services;
    // In this order, or a table that another node has just opened would be taken for a stray.
    const phases = await tablesOfEvent(database, id);
    const { state, version } = await this.events.read(id, NOBODY, (live) => ({
      state: live.state,
      version: live.version,
    }));
    const online = await loadOnlineGame(games, state.settings.game);
    const wanted = new Map(wantedIn(state).map((board) => [tableIdOf(state, board), board]));
    const strays = [...phases].filter(([table, phase]) => phase !== 'over' && !wanted.has(table));
    for (const [table] of strays) {
      await this.rooms.get(table).change((edit) => edit.state.phase !== 'over' && edit.halt({ how: 'ruled' }), NOBODY);
    }
    for (const [table, board] of wanted) {
      if (this.stopped) return;
      const phase = phases.get(table);
      const work =
        phase === undefined
          ? this.open(state, online, board)
          : phase === 'over'
            ? this.collect(id, online, table)
            : this.keepGoing(state, table);
      await work.catch((error) => this.giveUp(id, table, error));
    }
    if (wanted.size + strays.length === 0) await markTended(database, id, version);
  }

  private async open(state: EventState, online: OnlineGame, board: Board): Promise<void> {
    const { id, settings, rounds, shape, phase } = state;
    const round = phase === 'preparing' ? 'Draft' : roundName(rounds, rounds.length - 1, shape.pods);
    const fixture = { event: id, name: settings.name, round, board: board.number, decisive: !!rounds.at(-1)?.seeds };
    const seats = board.players.map((player) => {
      const { name, guest, bot, kind, deck, pool } = entrantOf(state, player);
      return { name, guest, bot, kind, deck: deck ?? pool ?? null };
    });
    const table = tableIdOf(state, board);
    await this.lobby.open(
      id,
      termsOf(online, state, board),
      NOBODY,
      (edit) => {
        // The higher seed sits first, and starts.
        edit.change({ fixture, seats, first: fixture.decisive && seats.length === 2 ? 0 : undefined });
        edit.startGame();
      },
      table,
    );
    // The event may have moved on meanwhile, and been marked as tended by a node that did not see this table.
    await markToTend(this.services.database, id);
  }

  private async keepGoing({ rounds, phase }: EventState, table: string): Promise<void> {
    await this.rooms.get(table).wake();
    const endsAt = phase === 'running' ? rounds.at(-1)?.endsAt : undefined;
    const isTime = endsAt !== undefined && endsAt <= Date.now();
    // Time that the organiser adds reaches the games that have not yet stopped.
    if (isTime !== this.rooms.get(table).hasLastCall) {
      await this.rooms
        .get(table)
        .change(
          (edit) => (isTime ? edit.callTime() : edit.state.lastCall && edit.change({ lastCall: undefined })),
          NOBODY,
        );
    }
  }

  private async collect(id: string, online: OnlineGame, table: string): Promise<void> {
    const room = await this.rooms.get(table).change(({ before }) => before, NOBODY);
    if (room.state.ending?.how === 'ruled')
      return this.changeBoard(id, table, (state, board) => [afresh(state, board, true)]);
    await this.changeBoard(id, table, (state, board) => outcomeOf(state, board, online, room));
  }

  /** A match that the server cannot play or score is left to the organiser, as one with real cards is. */
  private async giveUp(id: string, table: string, error: unknown): Promise<void> {
    report(this.services, error, table);
    if (!(error instanceof InputError) || error instanceof BusyError) return;
    await this.changeBoard(id, table, (state, board) =>
      state.phase === 'running' ? [afresh(state, board, false)] : [],
    );
  }

  /** Only if the table is still wanted: the organiser, or another node, may have been first. */
  private changeBoard(id: string, table: string, decide: (state: EventState, board: Board) => Change[]): Promise<void> {
    return this.events.change(id, undefined, NOBODY, (state) => {
      const board = wantedIn(state).find((each) => tableIdOf(state, each) === table);
      return board ? decide(state, board) : [];
    });
  }
}
