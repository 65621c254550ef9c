/** The connections of this node that watch a room. */
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import { report, type Services } from '../services.ts';
import { barrierFor, type RoomState, seatOf } from './state.ts';
import type { Scene, Watcher } from './watcher.ts';

export class Audience {
  private readonly services: Services;
  private readonly watchers = new Set<Watcher>();

  constructor(services: Services) {
    this.services = services;
  }

  get isEmpty(): boolean {
    return this.watchers.size === 0;
  }

  get everyone(): Iterable<Watcher> {
    return this.watchers;
  }

  /** Without a seat, the spectators. */
  inSeat(state: RoomState, seat: Seat | undefined): Watcher[] {
    return [...this.watchers].filter(({ guest }) => seatOf(state, guest) === seat);
  }

  playersOf(state: RoomState): Set<string> {
    return new Set(
      [...this.watchers].flatMap(({ guest }) => (guest && seatOf(state, guest) !== undefined ? guest.id : [])),
    );
  }

  admit(state: RoomState, watcher: Watcher): void {
    const barrier = barrierFor(state, watcher.guest);
    if (barrier) throw new InputError(barrier);
    const most = this.services.limits.spectatorsPerTable;
    if (seatOf(state, watcher.guest) === undefined && this.inSeat(state, undefined).length >= most) {
      throw new InputError(`A table takes at most ${most} spectators.`);
    }
    this.watchers.add(watcher);
  }

  dismiss(watcher: Watcher): void {
    this.watchers.delete(watcher);
  }

  /** Whoever may no longer look, or cannot be shown it, is shut out. */
  show(scene: Scene, watchers: Iterable<Watcher>): void {
    const { state } = scene.live.summary;
    for (const watcher of watchers) {
      try {
        const barrier = barrierFor(state, watcher.guest);
        if (barrier) throw new InputError(barrier);
        watcher.show(scene);
      } catch (error) {
        this.watchers.delete(watcher);
        watcher.outlet.shutOut(report(this.services, error, state.id));
      }
    }
  }
}
