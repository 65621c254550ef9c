/** A table for one screen: it paces the bots, saves after every change, and shows one person's side at a time. */
import { InputError } from '../core/input-error.ts';
import type { GameTypes, Seat, Viewer } from '../core/rules.ts';
import type { Text } from '../core/text.ts';
import type { Move, Snapshot, TableClient } from './client.ts';
import { type GameRecord, withUpdate } from './record.ts';
import type { Table } from './table.ts';

/** A search takes about a second, but ten times that in a few positions, or on a slow phone. */
const LONGEST_SEARCH_MS = 5000;

export interface LocalOptions {
  /** Awaited before anyone hears of a change. If it rejects, play goes on under a notice. */
  readonly save: (record: GameRecord) => Promise<unknown> | undefined;
  /** How long a bot waits before it acts, in milliseconds. Its further picks within an action come at once. */
  readonly botPause: number;
  /** For people who share the screen: it turns to whoever must decide, with their hand covered until `uncover`. */
  readonly coversHands?: boolean;
}

export interface LocalSnapshot<G extends GameTypes = GameTypes> extends Snapshot<G> {
  /** The view and the log are a spectator's. The prompt is still the viewer's, and may name hidden cards. */
  readonly covered?: true;
}

export class LocalTable<G extends GameTypes = GameTypes> implements TableClient<G> {
  botPause: number;
  private readonly table: Table<G>;
  private readonly save: LocalOptions['save'];
  private readonly listeners = new Set<(snapshot: Snapshot<G>) => void>();
  private saved: GameRecord;
  private viewer: Viewer;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly coversHands: boolean;
  private covered: boolean;
  private closed = false;
  private trouble: string | undefined;

  constructor(table: Table<G>, { save, botPause, coversHands = false }: LocalOptions) {
    this.table = table;
    this.save = save;
    this.botPause = botPause;
    this.coversHands = coversHands;
    this.covered = coversHands;
    this.saved = table.record();
    const people = [...table.players.keys()].filter((seat) => this.isPerson(seat));
    this.viewer = people.find((seat) => table.deciding.includes(seat)) ?? people[0] ?? 'spectator';
    void this.changed();
  }

  record(): GameRecord {
    return this.saved;
  }

  subscribe(listener: (snapshot: LocalSnapshot<G>) => void): () => void {
    this.listeners.add(listener);
    listener(this.snapshot());
    return () => this.listeners.delete(listener);
  }

  /** Hot-seat: turns to a person's side, with their hand covered. */
  sit(seat: Seat): void {
    if (!this.isPerson(seat)) throw new InputError('No person plays that seat.');
    this.viewer = seat;
    this.covered = this.coversHands;
    this.publish();
  }

  /** Does nothing if the screen has turned to someone else meanwhile. */
  uncover(seat: Seat): void {
    if (seat !== this.viewer) return;
    this.covered = false;
    this.publish();
  }

  async send(move: Move, seq: number): Promise<void> {
    const { table, viewer } = this;
    if (typeof viewer !== 'number') throw new InputError('You are only watching.');
    if (this.closed || table.isStale(viewer, move, seq)) return;
    table.play(viewer, move);
    await this.changed();
  }

  hint(): Text[] {
    return typeof this.viewer === 'number' ? this.table.hint(this.viewer, LONGEST_SEARCH_MS) : [];
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.listeners.clear();
  }

  private isPerson(seat: Seat): boolean {
    const player = this.table.players[seat];
    return player !== undefined && player.bot === undefined;
  }

  private followTheDecision(): void {
    const { sandbox, deciding } = this.table;
    if (deciding.some((seat) => seat === this.viewer)) return;
    if (sandbox) this.viewer = deciding[0] ?? this.viewer;
    else if (this.coversHands) {
      this.viewer = deciding.find((seat) => this.isPerson(seat)) ?? this.viewer;
      this.covered = true;
    }
  }

  private snapshot(): LocalSnapshot<G> {
    const { table, trouble } = this;
    const own = { ...table.snapshot(this.viewer), ...(trouble && { notice: trouble }) };
    if (!this.covered || table.result) return own;
    const { view, log } = table.snapshot('spectator');
    return { ...own, view, log, canUndo: false, covered: true };
  }

  private publish(): void {
    const snapshot = this.snapshot();
    for (const listener of this.listeners) listener(snapshot);
  }

  private async changed(): Promise<void> {
    clearTimeout(this.timer);
    this.saved = withUpdate(this.saved, this.table.update());
    try {
      await this.save(this.saved);
      this.trouble = undefined;
    } catch (error) {
      this.trouble = `This game could not be saved, so a reload would lose moves. ${messageOf(error)}`;
    }
    this.followTheDecision();
    this.publish();
    clearTimeout(this.timer);
    const pause = this.botPause * (this.table.game.pause ?? 1);
    if (!this.closed && this.table.botTurn) this.timer = setTimeout(() => this.playBots(), pause);
  }

  /** Plays to the end of the step, or until a person is needed. */
  private playBots(): void {
    const { table } = this;
    const steps = table.stepCount;
    try {
      while (table.stepCount === steps && table.playBot(LONGEST_SEARCH_MS));
    } catch (error) {
      this.trouble = `The bot met a fault and cannot move; you can undo, or download the record. ${messageOf(error)}`;
      this.publish();
      return;
    }
    void this.changed();
  }
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
