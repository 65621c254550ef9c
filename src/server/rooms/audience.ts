/** The connections of this node that watch a room. */
import { InputError } from '../../core/input-error.ts';
import { report, type Services } from '../services.ts';
import type { LiveRoom } from './live-room.ts';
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

  /** Those for whom the room has news. */
  behind(live: LiveRoom): Watcher[] {
    const { state } = live.summary;
    return [...this.watchers].filter(({ guest, version }) => version < live.versionFor(seatOf(state, guest)));
  }

  /** Players by their ids and, once there is a game to watch, spectators by their aliases. */
  present(state: RoomState): Set<string> {
    return new Set(
      [...this.watchers].flatMap(({ guest, alias }) => {
        if (guest && seatOf(state, guest) !== undefined) return guest.id;
        return state.games > 0 ? alias : [];
      }),
    );
  }

  seated(state: RoomState): Watcher[] {
    return [...this.watchers].filter(({ guest }) => seatOf(state, guest) !== undefined);
  }

  admit(state: RoomState, watcher: Watcher): void {
    const barrier = barrierFor(state, watcher.guest);
    if (barrier) throw new InputError(barrier);
    const most = this.services.limits.spectatorsPerTable;
    const isSpectator = ({ guest }: Watcher): boolean => seatOf(state, guest) === undefined;
    if (isSpectator(watcher) && [...this.watchers].filter(isSpectator).length >= most) {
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
      if (watcher.hasLeft) continue;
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
