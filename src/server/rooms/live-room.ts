/** A room in memory, and the two ways to move it on: following another node's entry, and accepting an edit. */
import { InputError } from '../../core/input-error.ts';
import type { Seat, Viewer } from '../../core/rules.ts';
import type { Listing } from '../../protocol/messages.ts';
import type { Snapshot } from '../../table/client.ts';
import { Table } from '../../table/table.ts';
import type { Payer } from '../budgets.ts';
import { loadOnlineGame, type OnlineGame } from '../games/online-game.ts';
import type { Journalled } from '../journal.ts';
import { deriveSeed } from '../secrets.ts';
import type { Services } from '../services.ts';
import { append, entriesAfter, type Filing } from '../storage/entries.ts';
import { chatRows, listingRows } from '../storage/listings.ts';
import { resultRow } from '../storage/results.ts';
import { stopped } from './clock.ts';
import { Edit } from './edit.ts';
import { resultOf } from './endings.ts';
import { type Entry, recordsOf, type Summary, summaryOf, withEntry } from './entry.ts';
import { listingOf, peopleOf, playersOf } from './state.ts';

export class LiveRoom implements Journalled<Entry> {
  summary: Summary;
  readonly online: OnlineGame;
  table: Table | undefined;
  /** Why a game that was begun has no `table`. */
  trouble: string | undefined;
  /** Stays the same object for as long as the log only grows. */
  logEra = {};
  /** The last version that everyone is to see. Those after it are the half-made move of `mover`. */
  private openVersion: number;
  private listed: Listing | undefined;
  private mover: Seat | undefined;
  private readonly services: Services;
  /** The table's `seq` at the last entry. */
  private seq: number | undefined;
  /** Dropped, never cleared: what an old `Map` has once held stays in memory until a full collection. */
  private snapshots: Map<Viewer, Snapshot> | undefined;

  constructor(services: Services, summary: Summary, online: OnlineGame) {
    this.services = services;
    this.summary = summary;
    this.online = online;
    this.openVersion = summary.version;
  }

  static async restore(services: Services, entries: readonly Entry[], payer: Payer): Promise<LiveRoom> {
    const summary = summaryOf(entries);
    if (!summary) throw new InputError('There is no such table. Check that the link is whole.');
    const live = new LiveRoom(services, summary, await loadOnlineGame(services.games, summary.state.terms.game));
    const record = recordsOf(entries).at(-1);
    if (!record) return live;
    try {
      live.table = payer.timed(() => Table.resume(live.online.game, record, deriveSeed));
      live.table.players = playersOf(summary.state);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      live.trouble = error.message;
    }
    live.seq = live.table?.seq;
    if (!live.table || live.seq === record.progress.seq) return live;
    // The rules have changed, and the game has been set back to its last checkpoint.
    const edit = live.edit();
    edit.recordGame(summary.clock && stopped(summary.clock));
    edit.change({ takeBack: undefined });
    const { id } = summary.state;
    if (await append(services.database, id, live.accept(edit))) return live;
    return LiveRoom.restore(services, await entriesAfter(services.database, id, 0), payer);
  }

  get version(): number {
    return this.summary.version;
  }

  /** The same object for as long as the state is, so that comparing views skips it. */
  get listing(): Listing {
    this.listed ??= listingOf(this.summary.state);
    return this.listed;
  }

  get isAhead(): boolean {
    return this.table?.seq !== this.seq;
  }

  /** The last version that holds any news for a seat or, without one, for a spectator. */
  versionFor(seat: Seat | undefined): number {
    return seat === this.mover && seat !== undefined ? this.version : this.openVersion;
  }

  edit(): Edit {
    return new Edit(this.summary, this.online, this.table, this.services.limits, this.services.uptime.now());
  }

  /** Unless what it returns is then written, this object is spoilt and the room must be restored. */
  accept(edit: Edit): Filing<Entry> {
    const { entry } = edit;
    this.table = edit.table;
    this.absorb(entry);
    // A position that cannot be shown to its players is not a good one: fail before it is written.
    for (const seat of peopleOf(edit.state)) if (this.versionFor(seat) === entry.version) this.snapshot(seat);
    const { state, version, chat } = entry;
    const result = state?.phase === 'over' && edit.before.state.phase !== 'over' ? resultOf(state) : undefined;
    return {
      entry,
      waiting: edit.awaited.reduce((bits, seat) => bits | (1 << seat), 0),
      derived: state
        ? (db) => listingRows(db, state, version === 1, result ? [resultRow(db, result)] : [])
        : chat && ((db) => chatRows(db, edit.state.id, chat)),
    };
  }

  follow(entry: Entry): boolean {
    if (entry.opened || (entry.update && !this.replay(entry))) return false;
    this.absorb(entry);
    return true;
  }

  /** Without the log of the finished steps. */
  snapshot(viewer: Viewer): Snapshot | undefined {
    this.snapshots ??= new Map();
    const snapshot = this.snapshots.get(viewer) ?? this.freshSnapshot(viewer);
    if (snapshot) this.snapshots.set(viewer, snapshot);
    return snapshot;
  }

  /** Snapshots are shared while one change is told, and are too large to keep. */
  rest(): void {
    this.snapshots = undefined;
    this.table?.rest();
  }

  /** A game that was stopped from outside has no result of its own, and still has questions. */
  private freshSnapshot(viewer: Viewer): Snapshot | undefined {
    const snapshot = this.table?.snapshot(viewer, this.table.stepCount);
    const { phase, results, games, seats } = this.summary.state;
    const isPlayedFor = typeof viewer === 'number' && seats[viewer]?.standIn !== undefined;
    if (!snapshot || snapshot.result || (phase !== 'over' && !isPlayedFor)) return snapshot;
    const { prompt: _, ...unasked } = { ...snapshot, canGoBack: false, canUndo: false };
    return phase === 'over'
      ? { ...unasked, deciding: [], result: results[games - 1] ?? { winners: [], reason: 'limit' } }
      : unasked;
  }

  private replay({ played, update }: Entry): boolean {
    if (!played || !this.table) return false;
    try {
      this.table.play(...played);
      return JSON.stringify(this.table.update()) === JSON.stringify(update);
    } catch {
      // The other node runs another version of the rules.
      return false;
    }
  }

  private absorb(entry: Entry): void {
    this.summary = withEntry(this.summary, entry);
    this.seq = this.table?.seq;
    if (entry.state) this.listed = undefined;
    if (entry.state && this.table) this.table.players = playersOf(entry.state);
    this.mover = entry.halfMade && entry.played?.[0];
    if (this.mover === undefined) this.openVersion = entry.version;
    const type = entry.played?.[1].type;
    if (entry.opened || type === 'undo' || type === 'take-back') this.logEra = {};
    this.snapshots = undefined;
  }
}
