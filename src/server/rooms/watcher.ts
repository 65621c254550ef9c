/** The one place where a room becomes what a connection is sent. Nothing secret may pass it. */
import { NONE } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Guest, SeatView, TableView } from '../../protocol/messages.ts';
import type { ViewParts } from '../../protocol/packed-views.ts';
import type { Snapshot } from '../../table/client.ts';
import type { Limits } from '../limits.ts';
import { refereeOf } from '../referee.ts';
import { newId } from '../secrets.ts';
import { type LastSeen, SPECTATOR, spectatorsIn } from '../storage/presence.ts';
import { timeLeft } from './clock.ts';
import { deadlineOf } from './due.ts';
import { isUnbegun } from './entry.ts';
import type { LiveRoom } from './live-room.ts';
import { awaySince, claimableAt } from './playing.ts';
import { sightOf } from './stage.ts';
import { chooserOf, seatOf } from './state.ts';

export interface Scene {
  readonly live: LiveRoom;
  readonly seen: LastSeen;
  readonly limits: Limits;
  readonly now: number;
  readonly trouble: string | undefined;
}

export interface Outlet {
  show(view: ViewParts): void;
  shutOut(reason: string): void;
}

export class Watcher {
  readonly guest: Guest | undefined;
  readonly outlet: Outlet;
  /** Stands for it among those present, if it has no seat. */
  readonly alias = SPECTATOR + newId();
  /** The last that it was shown. */
  version = 0;
  /** A room lets it go only in turn, when its connection may already be watching another. */
  hasLeft = false;
  private logEra: object | undefined;
  private stepsSent = 0;
  private chatSent = 0;

  constructor(guest: Guest | undefined, outlet: Outlet) {
    this.guest = guest;
    this.outlet = outlet;
  }

  show(scene: Scene): void {
    const { live, limits, now } = scene;
    const { summary, table } = live;
    const { state, version } = summary;
    const seat = seatOf(state, this.guest);
    const sitter = seat === undefined ? undefined : state.seats[seat];
    const snapshot = live.snapshot(seat ?? 'spectator');
    const log = table?.logFrom(this.logEra === live.logEra ? this.stepsSent : 0, seat ?? 'spectator');
    const chat = summary.chat.filter(({ number }) => number > this.chatSent);
    const deadline = deadlineOf(summary, limits);
    // Every move sends this, and V8 builds a literal slowly from its first spread on.
    const { id, terms, label, phase, names, kinds, results, winners, ending, invited, fixture, places } = live.listing;
    const { isOut } = refereeOf(terms.game);
    const view = phase === 'playing' && names.length > 2 ? snapshot?.view : undefined;
    const isDefeated = (each: Seat): boolean => view !== undefined && isOut(view, each);
    const steady: TableView = {
      version,
      id,
      terms,
      label,
      phase,
      names,
      results,
      winners,
      kinds,
      ending,
      invited,
      fixture,
      places,
      seats: state.seats.map((_, each) => seatView(scene, each, isDefeated(each))),
      seat,
      isHost: state.host === this.guest?.id,
      quick: state.quick !== undefined,
      gameNumber: Math.max(0, state.games - 1),
      snapshot: snapshot && steadyIn(snapshot),
      logFrom: log?.skipped ?? 0,
      chat: NONE,
      takeBack: state.takeBack,
      canTakeBack: seat !== undefined && phase === 'playing' && !isDefeated(seat) && !!table?.canTakeBack(seat),
      between:
        phase === 'between'
          ? {
              deck: sitter?.sideboarded ?? sitter?.deck,
              brought: sitter?.deck,
              chooser: chooserOf(state),
              first: seat === chooserOf(state) ? state.first : undefined,
              endsIn: deadline && deadline.at - now,
            }
          : undefined,
      stage: sightOf(live.online, state, seat),
      pod: seat === undefined ? undefined : state.pod,
      notes: state.notes,
      spectators: spectatorsIn(scene.seen) || undefined,
      removed: (this.guest && state.removed?.includes(this.guest.id)) || undefined,
      unbegun: isUnbegun(summary) || undefined,
      lastCall: state.lastCall?.words,
      rematch: state.rematch,
      rematchDeclinedBy: state.rematchDeclinedBy,
      trouble: live.trouble ?? scene.trouble,
    };
    this.outlet.show({ steady, log: log?.lines ?? NONE, prompt: snapshot?.prompt, chat });
    this.version = version;
    this.logEra = live.logEra;
    this.stepsSent = table?.stepCount ?? 0;
    this.chatSent = chat.at(-1)?.number ?? this.chatSent;
  }
}

function steadyIn(snapshot: Snapshot): Snapshot {
  const { game, seq, viewer, players, view, deciding, canGoBack, canUndo, result, notice } = snapshot;
  return { game, seq, viewer, players, view, log: NONE, deciding, canGoBack, canUndo, result, notice };
}

function seatView({ live, seen, limits, now }: Scene, seat: Seat, isDefeated: boolean): SeatView | null {
  const { state, clock } = live.summary;
  const sitter = state.seats[seat];
  if (!sitter) return null;
  const claimableIn = Math.max(0, claimableAt(state, seat, seen, limits) - now);
  const time = sitter.guest ? clock?.seats[seat] : undefined;
  const ready = state.ready.includes(seat);
  return {
    name: sitter.name,
    bot: sitter.bot,
    away: claimableIn < Infinity ? { awayFor: now - awaySince(state, seat, seen), claimableIn } : undefined,
    clock: clock && time && { running: time.since !== undefined, ...timeLeft(clock, time, now) },
    ready: ready && state.phase === 'between',
    resigned: state.phase === 'playing' && !!live.table?.hasResigned(seat),
    wantsRematch: ready && state.phase === 'over',
    out: isDefeated || undefined,
    standIn: sitter.standIn,
  };
}
