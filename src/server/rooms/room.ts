/** One table on one node. Its work is done in turn, and nobody hears of a change before the database has it. */
import { NOBODY, type Payer } from '../budgets.ts';
import { Journal } from '../journal.ts';
import { report, type Services } from '../services.ts';
import type { LastSeen } from '../storage/presence.ts';
import { Attendance } from './attendance.ts';
import { Audience } from './audience.ts';
import { Autoplay } from './autoplay.ts';
import { enforceDeadline } from './due.ts';
import type { Edit } from './edit.ts';
import type { Entry } from './entry.ts';
import { LiveRoom } from './live-room.ts';
import { seatOf } from './state.ts';
import type { Watcher } from './watcher.ts';

const RETRY_MS = 3000;

export class Room {
  readonly id: string;
  private readonly services: Services;
  private readonly journal: Journal<LiveRoom, Entry>;
  private readonly audience: Audience;
  private readonly attendance: Attendance;
  private readonly autoplay: Autoplay;
  /** Why a bot or a deadline could not act. */
  private trouble: string | undefined;
  /** Whether `autoplay` has been told of the room. Merely loading it does not do that. */
  private isAwake = false;

  constructor(services: Services, id: string) {
    this.services = services;
    this.id = id;
    this.audience = new Audience(services);
    this.attendance = new Attendance(services, id);
    this.journal = new Journal(services.database, id, async (entries, payer) => {
      const live = await LiveRoom.restore(services, entries, payer);
      await this.attendance.read();
      return live;
    });
    this.autoplay = new Autoplay(services, {
      change: (make, payer) => this.change(make, payer),
      ran: () => this.recover(),
      failed: (error) => this.fail(error),
    });
  }

  get isInMemory(): boolean {
    return this.journal.cached !== undefined;
  }

  get hasLastCall(): boolean {
    return this.journal.cached?.summary.state.lastCall !== undefined;
  }

  /** Runs `make` on the latest state, perhaps more than once, and writes what it did. */
  change<T>(make: (edit: Edit, seen: LastSeen) => T | Promise<T>, payer: Payer): Promise<T> {
    return this.journal.inTurn(async () => {
      const { live, edit, outcome } = await this.journal.write(payer, async (live) => {
        const edit = live.edit();
        const outcome = await payer.timed(() => make(edit, this.attendance.seen));
        return { live, edit, outcome, filing: edit.isEmpty ? undefined : payer.timed(() => live.accept(edit)) };
      });
      if (edit.isEmpty) return outcome;
      const watchers = this.trouble ? this.audience.everyone : this.audience.behind(live);
      this.trouble = undefined;
      if (edit.entry.state) await this.notePresence(live);
      payer.timed(() => this.publish(live, watchers));
      return outcome;
    });
  }

  watch(watcher: Watcher, payer: Payer): Promise<void> {
    return this.journal.inTurn(async () => {
      const live = await this.journal.latest(payer);
      const { state } = live.summary;
      this.audience.admit(state, watcher);
      await this.notePresence(live);
      const watchers =
        seatOf(state, watcher.guest) === undefined ? [watcher, ...this.audience.seated(state)] : this.audience.everyone;
      payer.timed(() => this.publish(live, watchers));
    });
  }

  unwatch(watcher: Watcher): void {
    watcher.hasLeft = true;
    this.unasked(async () => {
      this.audience.dismiss(watcher);
      const wasPlayer = !!watcher.guest && this.attendance.has(watcher.guest.id);
      if (!wasPlayer && !this.attendance.has(watcher.alias)) return;
      const live = await this.journal.latest(NOBODY);
      await this.notePresence(live);
      this.publish(live, wasPlayer ? this.audience.everyone : this.audience.seated(live.summary.state));
    });
  }

  /** After a restart, a room that nobody watches has nothing to run its clock or its bots. Says whether it slept. */
  async wake(): Promise<boolean> {
    if (this.isAwake) return false;
    await this.change(enforceDeadline, NOBODY);
    this.recover();
    return true;
  }

  /** Another node has changed something. With `announceAgain`, the database may have forgotten who is here. */
  refresh(about: 'entries' | 'presence', announceAgain = false): void {
    if (this.audience.isEmpty && !this.isInMemory) return;
    this.unasked(async () => {
      const live = await this.journal.latest(NOBODY);
      if (about === 'presence') await this.notePresence(live, announceAgain);
      this.publish(live, about === 'presence' ? this.audience.everyone : this.audience.behind(live));
    });
  }

  /** Lets go of a game that is idle, or over and unwatched, and says whether nothing is left of the room. */
  sweep(): boolean {
    const { journal, audience, autoplay } = this;
    if (journal.isBusy || autoplay.isThinking) return false;
    const isLeft = audience.isEmpty && journal.cached?.summary.state.phase === 'over';
    if (isLeft || journal.idleMs > this.services.limits.idleMs) journal.forget();
    return !this.isInMemory && audience.isEmpty && !autoplay.isPlanned;
  }

  close(): Promise<void> {
    this.autoplay.stop();
    return this.journal.close();
  }

  /** Work that nobody waits for. */
  private unasked(job: () => Promise<void>): void {
    this.journal.inTurn(job).catch((error) => this.stumble(error));
  }

  /** A failure here is only reported: who is present must not keep anyone from their game. */
  private notePresence({ summary }: LiveRoom, again = false): Promise<void> {
    return this.attendance.note(this.audience.present(summary.state), again).catch((error) => this.stumble(error));
  }

  private publish(live: LiveRoom, watchers = this.audience.everyone): void {
    const { limits, uptime } = this.services;
    const { trouble } = this;
    this.audience.show({ live, seen: this.attendance.seen, limits, now: uptime.now(), trouble }, watchers);
    this.isAwake = true;
    if (trouble) this.autoplay.runAfter(RETRY_MS);
    else this.autoplay.plan(live);
    live.rest();
  }

  private recover(): void {
    this.unasked(async () => {
      const hadTrouble = this.trouble !== undefined;
      this.trouble = undefined;
      const live = await this.journal.latest(NOBODY);
      this.publish(live, hadTrouble ? this.audience.everyone : this.audience.behind(live));
    });
  }

  private fail(error: unknown): void {
    if (this.journal.isClosed) return;
    this.trouble = report(this.services, error, this.id);
    if (this.audience.isEmpty) this.isAwake = false;
    else this.refresh('presence');
  }

  /** Reports a failure of work that nobody waits for, and catches up later while anyone is watching. */
  private stumble(error: unknown): void {
    if (this.journal.isClosed) return;
    report(this.services, error, this.id);
    if (this.audience.isEmpty && this.attendance.isEmpty) return;
    setTimeout(() => this.refresh('presence'), RETRY_MS).unref();
  }
}
