/** One table on one node. Its work is done in turn, and nobody hears of a change before the database has it. */
import { InputError } from '../../core/input-error.ts';
import { report, type Services } from '../services.ts';
import { type LastSeen, lastSeenAt, setPresence } from '../storage/presence.ts';
import type { Draft } from './draft.ts';
import { deadlineOf } from './due.ts';
import { LiveRoom } from './live-room.ts';
import { barrierFor, seatOf } from './state.ts';
import type { Watcher } from './watcher.ts';

const MOST_ATTEMPTS = 8;
const RETRY_MS = 3000;

export class Room {
  readonly id: string;
  private readonly services: Services;
  private readonly watchers = new Set<Watcher>();
  /** The seated guests that this node has told the database are here. */
  private readonly announced = new Set<string>();
  private live: LiveRoom | undefined;
  private seen: LastSeen = new Map();
  private queue: Promise<unknown> = Promise.resolve();
  private jobs = 0;
  private usedAt = performance.now();
  private timer: NodeJS.Timeout | undefined;
  private botIsThinking = false;
  private botStep = -1;
  private trouble: string | undefined;
  private closed = false;

  constructor(services: Services, id: string) {
    this.services = services;
    this.id = id;
  }

  get isInMemory(): boolean {
    return this.live !== undefined;
  }

  /** Runs `edit` on the latest state and writes what it did, starting again if another node got in first. */
  change<T>(edit: (draft: Draft, seen: LastSeen) => T | Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const live = await this.latest();
        const draft = live.draft();
        // Only a change that has gone through, or a refusal that touched nothing, puts the cache back.
        this.live = undefined;
        let outcome: T;
        try {
          outcome = await edit(draft, this.seen);
        } catch (error) {
          if (error instanceof InputError && !draft.entry.played) this.live = live;
          throw error;
        }
        if (!draft.isEmpty && !(await live.commit(draft))) continue;
        this.live = live;
        if (draft.isEmpty) return outcome;
        const seat = this.trouble ? undefined : draft.onlyFor;
        const audience = [...this.watchers].filter(
          ({ guest }) => seat === undefined || seatOf(draft.state, guest) === seat,
        );
        this.trouble = undefined;
        if (draft.entry.state) await this.notePresence(live);
        this.publish(live, audience);
        return outcome;
      }
      throw new InputError('The table is too busy. Try again.');
    });
  }

  watch(watcher: Watcher): Promise<void> {
    return this.inTurn(async () => {
      const live = await this.latest();
      const { state } = live.standing;
      const barrier = barrierFor(state, watcher.guest);
      if (barrier) throw new InputError(barrier);
      const seated = seatOf(state, watcher.guest) !== undefined;
      const most = this.services.limits.spectatorsPerTable;
      if (!seated && [...this.watchers].filter(({ guest }) => seatOf(state, guest) === undefined).length >= most) {
        throw new InputError(`A table takes at most ${most} spectators.`);
      }
      this.watchers.add(watcher);
      await this.notePresence(live);
      this.publish(live, seated ? this.watchers : [watcher]);
    });
  }

  unwatch(watcher: Watcher): void {
    this.unasked(async () => {
      this.watchers.delete(watcher);
      if (!watcher.guest || !this.announced.has(watcher.guest.id)) return;
      const live = await this.latest();
      await this.notePresence(live);
      this.publish(live);
    });
  }

  /** Another node has changed something. With `announceAgain`, the database may have forgotten who is here. */
  refresh(about: 'entries' | 'presence', announceAgain = false): void {
    if (this.watchers.size === 0 && !this.live) return;
    this.unasked(async () => {
      const live = await this.latest();
      if (about === 'presence') await this.notePresence(live, announceAgain);
      this.publish(live);
    });
  }

  /** Lets go of a game that is idle, or over and unwatched, and says whether nothing is left of the room. */
  sweep(): boolean {
    if (this.jobs > 0 || this.botIsThinking) return false;
    const isLeft = this.watchers.size === 0 && this.live?.standing.state.phase === 'over';
    if (isLeft || performance.now() - this.usedAt > this.services.limits.idleMs) this.live = undefined;
    return !this.live && this.watchers.size === 0 && this.timer === undefined;
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.queue;
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    // Left unanswered: the connection is about to close, and the page will ask the next server.
    if (this.closed) return new Promise(() => {});
    this.jobs++;
    const done = this.queue.then(job).finally(() => {
      this.jobs--;
      this.usedAt = performance.now();
    });
    this.queue = done.catch(() => {});
    return done;
  }

  /** Work that nobody waits for. */
  private unasked(job: () => Promise<void>): void {
    if (!this.closed) this.inTurn(job).catch((error) => this.stumble(error));
  }

  private async latest(): Promise<LiveRoom> {
    const { database } = this.services;
    const cached = this.live;
    this.live = undefined;
    if (cached && (!database.shared || (await cached.follow()))) this.live = cached;
    else {
      const loaded = await LiveRoom.load(this.services, this.id);
      this.seen = await lastSeenAt(database, this.id);
      this.live = loaded;
    }
    return this.live;
  }

  /** A failure here is only reported: who is present must not keep anyone from their game. */
  private async notePresence(live: LiveRoom, again = false): Promise<void> {
    const { database, uptime } = this.services;
    const { state } = live.standing;
    const here = new Set(
      [...this.watchers].flatMap(({ guest }) => (guest && seatOf(state, guest) !== undefined ? guest.id : [])),
    );
    try {
      for (const guest of new Set([...here, ...this.announced])) {
        const isHere = here.has(guest);
        if (!again && isHere === this.announced.has(guest)) continue;
        await setPresence(database, { room: this.id, guest, node: uptime.node, left_at: isHere ? null : uptime.now() });
        if (isHere) this.announced.add(guest);
        else this.announced.delete(guest);
      }
      this.seen = await lastSeenAt(database, this.id);
    } catch (error) {
      this.seen = new Map([...this.seen, ...[...here].map((guest) => [guest, Infinity] as const)]);
      this.stumble(error);
    }
  }

  private publish(live: LiveRoom, audience: Iterable<Watcher> = this.watchers): void {
    const { limits, uptime } = this.services;
    const scene = { live, seen: this.seen, limits, now: uptime.now(), trouble: this.trouble };
    for (const watcher of audience) {
      try {
        const barrier = barrierFor(live.standing.state, watcher.guest);
        if (barrier) throw new InputError(barrier);
        watcher.show(scene);
      } catch (error) {
        this.watchers.delete(watcher);
        watcher.outlet.shutOut(report(this.services, error, this.id));
      }
    }
    this.plan(live);
    live.rest();
  }

  /** Sets the timer for whatever comes next without a player: a bot's answer, or a deadline. */
  private plan({ standing, table }: LiveRoom): void {
    const { limits, uptime } = this.services;
    const deadline = table ? deadlineOf(standing, limits) : undefined;
    let wait = deadline ? Math.max(20, deadline.at - uptime.now()) : Infinity;
    if (standing.state.phase === 'playing' && table?.botTurn && !this.botIsThinking) {
      wait = Math.min(wait, table.stepCount === this.botStep ? 0 : limits.botPauseMs * (table.game.pause ?? 1));
    }
    this.after(this.trouble ? RETRY_MS : wait, () => this.act());
  }

  private after(wait: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (wait === Infinity || this.closed) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      action();
    }, wait);
  }

  private async act(): Promise<void> {
    try {
      const bot = await this.change((draft) => {
        const deadline = draft.table && deadlineOf(draft.before, draft.limits);
        if (deadline && deadline.at <= draft.now) deadline.enforce(draft);
        if (this.botIsThinking || draft.state.phase !== 'playing' || !draft.table) return undefined;
        const task = draft.table.botTask();
        return task && { task, games: draft.state.games, seq: draft.table.seq };
      });
      if (bot) {
        this.botIsThinking = true;
        const { task, games, seq } = bot;
        try {
          const move = { type: 'answer', key: await this.services.thinker.think(task) } as const;
          await this.change((draft) => {
            if (draft.state.games !== games || draft.table?.seq !== seq) return;
            this.botStep = draft.table.stepCount;
            draft.play(task.seat, move);
          });
        } finally {
          this.botIsThinking = false;
        }
      }
      this.unasked(async () => {
        const hadTrouble = this.trouble !== undefined;
        this.trouble = undefined;
        this.publish(await this.latest(), hadTrouble ? this.watchers : []);
      });
    } catch (error) {
      if (this.closed) return;
      this.trouble = report(this.services, error, this.id);
      if (this.watchers.size > 0) this.refresh('entries');
    }
  }

  /** Reports a failure of work that nobody waits for, and catches up later while anyone is watching. */
  private stumble(error: unknown): void {
    if (this.closed) return;
    report(this.services, error, this.id);
    if (this.watchers.size + this.announced.size > 0) setTimeout(() => this.refresh('presence'), RETRY_MS).unref();
  }
}
