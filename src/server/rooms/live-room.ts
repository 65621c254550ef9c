/** A room in memory, and the two ways to move it on: following the database, and writing to it. */
import { InputError } from '../../core/input-error.ts';
import type { Viewer } from '../../core/rules.ts';
import type { Snapshot } from '../../table/client.ts';
import { Table } from '../../table/table.ts';
import { loadOnlineGame, type OnlineGame } from '../games/online-game.ts';
import { deriveSeed } from '../secrets.ts';
import type { Services } from '../services.ts';
import { append, entriesAfter } from '../storage/entries.ts';
import { stopped } from './clock.ts';
import { Draft } from './draft.ts';
import { type Entry, recordsOf, type Standing, withEntry } from './journal.ts';
import { peopleOf } from './state.ts';

export class LiveRoom {
  standing: Standing;
  readonly online: OnlineGame;
  table: Table | undefined;
  /** Why a game that was begun has no `table`. */
  trouble: string | undefined;
  /** Stays the same object for as long as the log only grows. */
  logEra = {};
  private readonly services: Services;
  /** Dropped, never cleared: what an old `Map` has once held stays in memory until a full collection. */
  private snapshots: Map<Viewer, Snapshot> | undefined;

  constructor(services: Services, standing: Standing, online: OnlineGame) {
    this.services = services;
    this.standing = standing;
    this.online = online;
  }

  static async load(services: Services, id: string): Promise<LiveRoom> {
    const entries = await entriesAfter(services.database, id, 0);
    const standing = entries.reduce<Standing | undefined>(withEntry, undefined);
    if (!standing) throw new InputError('There is no such table. Check that the link is whole.');
    const live = new LiveRoom(services, standing, await loadOnlineGame(services.games, standing.state.terms.game));
    const record = recordsOf(entries).at(-1);
    if (!record) return live;
    try {
      live.table = Table.resume(live.online.game, record, deriveSeed);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      live.trouble = error.message;
    }
    if (!live.table || live.table.seq === record.progress.seq) return live;
    // The rules have changed, and the game has been set back to its last checkpoint.
    const draft = live.draft();
    draft.recordGame(standing.clock && stopped(standing.clock));
    draft.change({ takeBack: undefined });
    return (await live.commit(draft)) ? live : LiveRoom.load(services, id);
  }

  draft(): Draft {
    return new Draft(this.standing, this.online, this.table, this.services.limits, this.services.uptime.now());
  }

  /** Unless it returns true, this object is spoilt and the room must be loaded again. */
  async commit(draft: Draft): Promise<boolean> {
    const { entry } = draft;
    this.table = draft.table;
    this.absorb(entry);
    // A position that cannot be shown to its players is not a good one: fail before it is written.
    const { onlyFor } = draft;
    for (const seat of peopleOf(draft.state)) if (seat === (onlyFor ?? seat)) this.snapshot(seat);
    return append(this.services.database, draft.state.id, entry, draft.awaited);
  }

  /** Takes in what other nodes have written. Unless it returns true, the room must be loaded again. */
  async follow(): Promise<boolean> {
    for (const entry of await entriesAfter(this.services.database, this.standing.state.id, this.standing.version)) {
      if (entry.opened || (entry.update && !this.replay(entry))) return false;
      this.absorb(entry);
    }
    return true;
  }

  /** Without the log of the finished steps. */
  snapshot(viewer: Viewer): Snapshot | undefined {
    this.snapshots ??= new Map();
    const snapshot = this.snapshots.get(viewer) ?? this.table?.snapshot(viewer, this.table.stepCount);
    if (snapshot) this.snapshots.set(viewer, snapshot);
    return snapshot;
  }

  /** Snapshots are shared while one change is told, and are too large to keep. */
  rest(): void {
    this.snapshots = undefined;
    this.table?.rest();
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
    this.standing = withEntry(this.standing, entry);
    const type = entry.played?.[1].type;
    if (entry.opened || type === 'undo' || type === 'take-back') this.logEra = {};
    this.snapshots = undefined;
  }
}
