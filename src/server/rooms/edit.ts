/** One change to a room, made in memory. It counts only once its entry is in the database. */
import { InputError } from '../../core/input-error.ts';
import type { Result, Seat } from '../../core/rules.ts';
import { does, type Text } from '../../core/text.ts';
import type { Ending, Phase } from '../../protocol/messages.ts';
import type { Move } from '../../table/client.ts';
import { type HostMove, Table } from '../../table/table.ts';
import type { OnlineGame } from '../games/online-game.ts';
import type { Limits } from '../limits.ts';
import { refereeOf } from '../referee.ts';
import { deriveSeed, newToken } from '../secrets.ts';
import { afterMove, type Clock, newClock, stopped } from './clock.ts';
import { aheadIn, goesOn, leadersIn, placesIn } from './endings.ts';
import { clockAt, type Entry, type Summary } from './entry.ts';
import { setStage, stagingOf } from './stage.ts';
import { chooserOf, playersOf, type RoomState } from './state.ts';

const NOTES_KEPT = 20;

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

  /** Whether a seat has left the game or been defeated. */
  isOut(seat: Seat): boolean {
    const table = this.running;
    return table.hasResigned(seat) || refereeOf(this.state.terms.game).isOut(table.view('spectator'), seat);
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

  /** Goes at the present end of the log. Going back moves earlier notes with it. */
  note(text: Text): void {
    const { skipped, lines } = this.running.logFrom(this.running.stepCount, 'spectator');
    const line = skipped + lines.length;
    const earlier = (this.state.notes ?? []).map((note) => ({ ...note, line: Math.min(note.line, line) }));
    this.change({ notes: [...earlier, { id: this.entry.version, line, text }].slice(-NOTES_KEPT) });
  }

  /** Ends the match where it stands, with no winner. */
  halt(ending: Ending): void {
    if (this.before.clock) this.add({ clock: stopped(this.before.clock) });
    this.enter('over', { winners: [], ending });
  }

  /** Lets a bot play a person's seat or, without one, gives it back. */
  setStandIn(seat: Seat, standIn: string | undefined): void {
    const { seats } = this.state;
    this.change({
      seats: seats.map((sitter, each) => (sitter && each === seat ? { ...sitter, standIn } : sitter)),
      takeBack: undefined,
    });
    this.running.players = playersOf(this.state);
    this.runClock(this.before.clock);
  }

  /** The round's time is up. No new game starts, and this one is played as far as its rules allow. */
  callTime(): void {
    const { state } = this;
    if (state.phase === 'between') {
      const leaders = leadersIn(state, state.results);
      const winners = leaders.length === 0 && state.fixture?.decisive ? [chooserOf(state) ?? 0] : leaders;
      this.enter('over', { winners, ending: { how: 'time' } });
    } else if (state.phase === 'playing' && this.table && !state.lastCall) {
      this.change({ lastCall: refereeOf(state.terms.game).lastCall(this.table.view('spectator')) });
      this.stopIfDue();
    }
  }

  startGame(): void {
    const { terms, first, games, stage } = this.state;
    const sitters = this.state.seats.flatMap((sitter) => sitter ?? []);
    const decks = sitters.map(({ deck, sideboarded }) => sideboarded ?? deck);
    const staging = stagingOf(this.online, this.state);
    if (staging && stage === undefined) {
      const bots = [...sitters.keys()].filter((seat) => sitters[seat]?.bot !== undefined);
      setStage(this, staging, staging.begin(decks, bots, newToken()));
      return;
    }
    const players = playersOf(this.state);
    const setup = staging?.match?.setup(stage, first) ?? this.online.setup(terms.variant, decks, first);
    this.table = Table.open(this.online.game, { setup, players, seed: newToken() }, deriveSeed);
    this.table.update();
    this.add({ opened: this.table.record() });
    this.enter('playing', { games: games + 1, notes: undefined });
    this.runClock(terms.clock ? newClock(terms.clock, sitters.length) : undefined);
  }

  play(seat: Seat, move: Move | HostMove): void {
    const table = this.running;
    const wasAlone = table.deciding.length === 1;
    const { seq } = table;
    table.play(seat, move);
    this.add({ played: [seat, move] });
    this.recordGame(this.before.clock);
    const { takeBack, fixture, seats } = this.state;
    if (takeBack) this.change({ takeBack: undefined });
    if (takeBack && move.type !== 'take-back' && seat !== takeBack.seat)
      this.note(`${does(seat, 'play')} on, so there is no take-back.`);
    if (fixture && seats.length > 2) this.noteFallen();
    if (table.result) this.finishGame(table.result);
    else this.stopIfDue();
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

  private noteFallen(): void {
    const { seats, fallen = [] } = this.state;
    const out = [...seats.keys()].filter((seat) => this.isOut(seat));
    if (out.length === fallen.length) return;
    this.change({ fallen: [...new Set([...fallen.filter((seat) => out.includes(seat)), ...out])] });
  }

  /** A game that outlasts its last call is drawn, unless the match needs a winner and has no leader. */
  private stopIfDue(): void {
    const { state } = this;
    if (!state.lastCall) return;
    const view = this.running.view('spectator');
    if (refereeOf(state.terms.game).progress(view) < state.lastCall.stopsAt) return;
    const mustDecide = state.fixture?.decisive && state.seats.length === 2;
    this.finishGame({ winners: mustDecide ? [aheadIn(state, view)] : [], reason: 'limit' });
    this.change({ ending: { how: 'time' } });
  }

  private finishGame(result: Result): void {
    const { state } = this;
    const { seats, fixture } = state;
    const results = [...state.results, result];
    const staging = stagingOf(this.online, state);
    const stage = staging?.match?.afterGame(state.stage, result);
    if (goesOn(state, results)) {
      this.enter('between', { results, ready: [...seats.keys()].filter((seat) => seats[seat]?.bot) });
      if (staging) setStage(this, staging, stage);
      return;
    }
    const winners = leadersIn(state, results);
    this.enter('over', { results, winners, stage });
    if (!fixture) return;
    const view = this.table?.view('spectator');
    if (seats.length > 2) {
      const places = placesIn(state, view, result.winners);
      const best = [...places.keys()].filter((seat) => places[seat] === Math.min(...places));
      this.change({ places, winners: best.length < seats.length ? best : [] });
    } else if (fixture.decisive && winners.length === 0)
      this.change({ winners: [result.winners[0] ?? aheadIn(state, view)] });
  }
}
