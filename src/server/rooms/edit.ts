/** One change to a room, made in memory. It counts only once its entry is in the database. */
import { InputError } from '../../core/input-error.ts';
import type { Result, Seat } from '../../core/rules.ts';
import type { Phase } from '../../protocol/messages.ts';
import type { Move } from '../../table/client.ts';
import { type HostMove, Table } from '../../table/table.ts';
import type { OnlineGame } from '../games/online-game.ts';
import type { Limits } from '../limits.ts';
import { deriveSeed, newToken } from '../secrets.ts';
import { afterMove, type Clock, newClock, stopped } from './clock.ts';
import { clockAt, type Entry, type Summary } from './entry.ts';
import type { RoomState } from './state.ts';

/** Draws do not count, so a match could otherwise go on for ever. */
const MOST_GAMES = 5;

export class Edit {
  readonly before: Summary;
  readonly online: OnlineGame;
  readonly limits: Limits;
  readonly now: number;
  /** Changed in place: if the entry is not written, the room must load it again. */
  table: Table | undefined;
  readonly entry: Entry;

  constructor(before: Summary, online: OnlineGame, table: Table | undefined, limits: Limits, now: number) {
    this.before = before;
    this.online = online;
    this.table = table;
    this.limits = limits;
    this.now = now;
    this.entry = { version: before.version + 1 };
  }

  get state(): RoomState {
    return this.entry.state ?? this.before.state;
  }

  get isEmpty(): boolean {
    return Object.keys(this.entry).length === 1;
  }

  /** The seats whose holders have something to do. */
  get awaited(): Seat[] {
    const { phase, seats, ready } = this.state;
    if (phase === 'between') return [...seats.keys()].filter((seat) => !ready.includes(seat));
    return phase === 'playing' ? (this.table?.deciding ?? []) : [];
  }

  /** The game being played. */
  get running(): Table {
    if (this.state.phase !== 'playing' || !this.table) throw new InputError('No game is being played at this table.');
    return this.table;
  }

  add(fields: Partial<Entry>): void {
    Object.assign(this.entry, fields);
  }

  change(fields: Partial<RoomState>): void {
    this.add({ state: { ...this.state, ...fields } });
  }

  enter(phase: Phase, fields: Partial<RoomState> = {}): void {
    this.change({ phase, phaseSince: this.now, ready: [], first: undefined, takeBack: undefined, ...fields });
  }

  startGame(): void {
    const { terms, first, games } = this.state;
    const sitters = this.state.seats.flatMap((sitter) => sitter ?? []);
    const decks = sitters.map(({ deck, sideboarded }) => sideboarded ?? deck);
    const players = sitters.map(({ name, bot }) => (bot === undefined ? { name } : { name, bot }));
    const setup = this.online.setup(terms.variant, decks, first);
    this.table = Table.open(this.online.game, { setup, players, seed: newToken() }, deriveSeed);
    this.table.update();
    this.add({ opened: this.table.record() });
    this.enter('playing', { games: games + 1 });
    this.runClock(terms.clock ? newClock(terms.clock, sitters.length) : undefined);
  }

  play(seat: Seat, move: Move | HostMove): void {
    const table = this.running;
    const wasAlone = table.deciding.length === 1;
    const { seq } = table;
    table.play(seat, move);
    this.add({ played: [seat, move] });
    this.recordGame(this.before.clock);
    if (this.state.takeBack) this.change({ takeBack: undefined });
    if (table.result) this.finishGame(table.result);
    const isUnseen = (move.type === 'answer' || move.type === 'answers') && table.unseenAnswers >= table.seq - seq;
    if (isUnseen && wasAlone && !this.entry.state) this.add({ halfMade: true });
  }

  /** The clocks go back too: `history` has them as they were. */
  takeBack(seat: Seat, history: readonly Entry[]): void {
    this.play(seat, { type: 'take-back' });
    const clock = this.entry.update && clockAt(history, this.entry.update);
    if (clock) this.runClock(stopped(clock));
  }

  /** Writes down what has happened to the game, and runs the clock on from `clock`. */
  recordGame(clock: Clock | undefined): void {
    this.add({ update: this.running.update() });
    this.runClock(clock);
  }

  private runClock(clock: Clock | undefined): void {
    if (!clock) return;
    const { deciding, players, stepCount } = this.running;
    const people = deciding.filter((seat) => players[seat]?.bot === undefined);
    this.add({ clock: afterMove(clock, people, stepCount, this.now) });
  }

  private finishGame(result: Result): void {
    const { terms, seats } = this.state;
    const results = [...this.state.results, result];
    const wins = seats.map((_, seat) => results.filter(({ winners }) => winners.includes(seat)).length);
    const most = Math.max(...wins);
    if (terms.bestOf === 3 && most < 2 && results.length < MOST_GAMES) {
      this.enter('between', { results, ready: [...seats.keys()].filter((seat) => seats[seat]?.bot) });
      return;
    }
    const leaders = [...wins.keys()].filter((seat) => wins[seat] === most);
    this.enter('over', { results, winners: leaders.length < seats.length ? leaders : [] });
  }
}
