/** One game with its players: who may do what, what each sees, and its record. It has no clock and does no I/O. */
import { InputError } from '../core/input-error.ts';
import { Match } from '../core/match.ts';
import { Random } from '../core/random.ts';
import { foreseenPrompt } from '../core/rehearsal.ts';
import type { GameTypes, Result, Seat, Viewer } from '../core/rules.ts';
import { AnswerError, isResignation } from '../core/step-run.ts';
import type { LogLine, Text } from '../core/text.ts';
import type { Writable } from '../core/writable.ts';
import { hintFor } from './advice.ts';
import { type BotTask, type BotTurn, chooseKey } from './bot-task.ts';
import type { Move, Player, Snapshot } from './client.ts';
import { botOf, type GameKind } from './games.ts';
import { History } from './history.ts';
import { type GameRecord, type Progress, playedStep, RECORD_VERSION, type RecordUpdate } from './record.ts';
import { type Resumed, resume } from './resume.ts';
import { Sequence } from './sequence.ts';
import { type Beginning, originOf } from './start.ts';
import { momentBack, type WayBack } from './undo.ts';

export interface TableOptions extends Beginning {
  readonly players: readonly Player[];
  readonly seed: string;
  /** One person plays every seat, and may undo any seat's action. */
  readonly sandbox?: true | undefined;
}

/** Makes a seed for one use from the game's. A server passes one that cannot be reversed. */
export type DeriveSeed = (seed: string, use: string) => string;

/** What only a host may do: a time-out, and a take-back that the others have agreed to. */
export type HostMove = { readonly type: 'time-out' } | { readonly type: 'take-back' };

const joinSeed: DeriveSeed = (seed, use) => `${seed} ${use}`;

const SET_BACK =
  'The rules have been corrected since this game was saved, so it goes on from the start of its last round or turn.';

export class Table<G extends GameTypes = GameTypes> {
  readonly game: GameKind<G>;
  /** A host may change them, to let a bot play for someone who is away. */
  players: readonly Player[];
  readonly sandbox: boolean;
  private readonly beginning: Beginning;
  private readonly seed: string;
  private readonly derive: DeriveSeed;
  private readonly match: Match<G>;
  private readonly history: History<G>;
  private readonly sequence: Sequence;
  private readonly resigned: Seat[];
  /** A bit for each seat that is known to have an action to take back. No answer can end that. */
  private mayTakeBack = 0;
  private notice: string | undefined;

  /** Throws `InputError` for a set-up or a start that cannot be played. */
  static open<G extends GameTypes>(game: GameKind<G>, options: TableOptions, derive = joinSeed): Table<G> {
    const { players, seed, start } = options;
    const setup = start ? undefined : game.readSetup(options.setup);
    const origin = originOf(game, { setup, start });
    const seats = start ? game.seatsIn(origin) : game.rules.seats(setup);
    if (players.length !== seats) throw new InputError(`This game needs ${seats} players, not ${players.length}.`);
    for (const { bot } of players) if (bot !== undefined) botOf(game, bot);
    const match = new Match(game.rules, origin, (step) => derive(seed, `${step}`));
    return new Table(game, { ...options, setup }, derive, { match, origin, from: 0, setBack: false });
  }

  /** Throws `InputError` if these rules can do nothing with the record. */
  static resume<G extends GameTypes>(game: GameKind<G>, record: GameRecord, derive = joinSeed): Table<G> {
    const { seed } = record;
    const resumed = resume(game, record, (step) => derive(seed, `${step}`));
    return new Table(game, record, derive, resumed, record);
  }

  private constructor(
    game: GameKind<G>,
    options: TableOptions,
    derive: DeriveSeed,
    resumed: Resumed<G>,
    record?: GameRecord,
  ) {
    const { match, setBack } = resumed;
    this.game = game;
    this.beginning = options.start ? { start: options.start } : { setup: options.setup };
    this.players = options.players;
    this.sandbox = options.sandbox === true;
    this.seed = options.seed;
    this.derive = derive;
    this.match = match;
    this.history = new History(resumed, record);
    this.sequence = new Sequence((record?.progress.seq ?? 0) + (setBack ? 1 : 0), this.players.length, match);
    this.notice = setBack ? SET_BACK : record?.progress.notice;
    this.resigned = this.history.resignations();
  }

  get seq(): number {
    return this.sequence.seq;
  }

  get result(): Result | undefined {
    return this.match.result;
  }

  get deciding(): Seat[] {
    return this.match.deciding;
  }

  /** How many of the last answers are a half-made move, of which nobody else sees anything. */
  get unseenAnswers(): number {
    return this.match.unseenAnswers;
  }

  /** How many steps have finished. */
  get stepCount(): number {
    return this.history.length;
  }

  /** After the finished steps; 0 for a game that does not count them. */
  get cardsInPlay(): number {
    return this.game.cardsInPlay?.(this.match.settled) ?? 0;
  }

  view(viewer: Viewer): G['view'] {
    return this.match.view(viewer);
  }

  prompt(seat: Seat): G['prompt'] | undefined {
    return this.match.prompt(seat);
  }

  /** The log from a step on, and how many lines come before that. Only undoing changes the lines of finished steps. */
  logFrom(step: number, viewer: Viewer): { skipped: number; lines: LogLine[] } {
    return this.history.logFrom(step, viewer);
  }

  /** For a host of many tables, while this one waits: see `Match.rest`. */
  rest(): void {
    this.match.rest();
  }

  hasResigned(seat: Seat): boolean {
    return this.resigned.includes(seat);
  }

  snapshot(viewer: Viewer, logFromStep = 0): Snapshot<G> {
    const { match, notice } = this;
    const { result } = match;
    const seated = typeof viewer === 'number';
    const prompt = seated ? foreseenPrompt(match, viewer) : undefined;
    const snapshot: Writable<Snapshot<G>> = {
      game: this.game.id,
      seq: this.seq,
      viewer,
      players: this.players,
      view: match.view(viewer),
      log: this.logFrom(logFromStep, viewer).lines,
      deciding: match.deciding,
      canGoBack: seated && match.canGoBack(viewer),
      canUndo: seated && momentBack('undo', viewer, match, this) !== undefined,
    };
    if (this.sandbox) snapshot.sandbox = true;
    if (prompt) snapshot.prompt = prompt;
    if (result) snapshot.result = result;
    if (notice) snapshot.notice = notice;
    return snapshot;
  }

  /** Whether a move chosen on snapshot `seq` comes too late. Others' answers to their own questions do not count. */
  isStale(seat: Seat, move: Move, seq: number): boolean {
    if (move.type === 'concede') return this.result !== undefined || this.hasResigned(seat);
    return this.sequence.isStale(seat, seq);
  }

  canTakeBack(seat: Seat): boolean {
    const bit = 1 << seat;
    if (!(this.mayTakeBack & bit) && momentBack('take-back', seat, this.match, this)) this.mayTakeBack |= bit;
    return !this.result && (this.mayTakeBack & bit) !== 0;
  }

  /** The first step that the seat's take-back would touch, and the other seats whose answers it would undo. */
  takeBackReach(seat: Seat): { step: number; others: Seat[] } | undefined {
    const { match } = this;
    const moment = momentBack('take-back', seat, match, this);
    if (!moment) return undefined;
    const undone = [...match.steps.slice(moment.steps), match.current].flatMap(({ answers }) => answers);
    const others = new Set(undone.slice(moment.answers).map((answer) => answer.seat));
    others.delete(seat);
    return { step: this.history.past.length + moment.steps, others: [...others] };
  }

  /** Throws `InputError` if the move is not open to the seat. Whatever is thrown, the table is unchanged. */
  play(seat: Seat, move: Move | HostMove): void {
    if (!this.players[seat]) throw new InputError('There is no such seat.');
    if (this.result) throw new InputError('The game is over.');
    if (this.hasResigned(seat)) throw new InputError('That player has left the game.');
    const waiting = this.deciding;
    const steps = this.stepCount;
    const isAnswer = move.type === 'answer' || move.type === 'answers';
    let given = 1;
    if (isAnswer) given = this.answer(seat, move.type === 'answer' ? [move.key] : move.keys);
    else if (move.type === 'concede' || move.type === 'time-out') {
      this.match.answer(seat, move.type === 'concede' ? 'conceded' : 'timed-out');
      this.resigned.push(seat);
    } else this.goBack(seat, move.type);
    if (!isAnswer) this.mayTakeBack = 0;
    if (this.stepCount > steps && this.match.steps.length > this.players.length) this.notice = undefined;
    const { deciding } = this;
    this.sequence.advance(
      given,
      (other) => other === seat || !isAnswer || waiting.includes(other) !== deciding.includes(other),
    );
  }

  /** A bot that has a decision to make. */
  get botTurn(): BotTurn | undefined {
    const { deciding, game, players } = this;
    const isShared = game.besideAPerson && deciding.some((seat) => players[seat]?.bot === undefined);
    for (const seat of deciding) {
      const bot = players[seat]?.bot;
      if (bot === undefined) continue;
      const decision = isShared ? this.match.decision(seat) : undefined;
      const manner = decision && game.besideAPerson?.(decision.question, decision.state);
      if (manner === 'wait') continue;
      const key = typeof manner === 'number' ? decision?.keys[manner] : undefined;
      return { seat, bot, seed: this.derive(this.seed, `bot ${this.seq}`), ...(key && { key }) };
    }
    return undefined;
  }

  /** Gives one answer for a bot, and says whether there was one to give. The caller sets the pace. */
  playBot(withinMs?: number): boolean {
    const turn = this.botTurn;
    if (turn) this.play(turn.seat, { type: 'answer', key: chooseKey(this.game, this.match, { ...turn, withinMs }) });
    return turn !== undefined;
  }

  /** What the strongest bot would do in the seat's place, from what the seat knows. */
  hint(seat: Seat, pickWithinMs?: number): Text[] {
    const random = Random.from(this.derive(this.seed, `hint ${this.stepCount}`));
    return hintFor(this.game, this.match, seat, random, pickWithinMs);
  }

  /** The key that a bot would answer in the seat's place. Asking again gives the same. Throws `InputError`. */
  suggestion(seat: Seat, bot: string): string {
    if (!this.deciding.includes(seat)) throw new InputError(`Seat ${seat} has nothing to decide.`);
    return chooseKey(this.game, this.match, { seat, bot, seed: this.derive(this.seed, `bot ${this.seq}`) });
  }

  /** The waiting bot's decision, for `solve` on another thread. */
  botTask(): BotTask | undefined {
    const turn = this.botTurn;
    const checkpoint = this.history.past.at(-1)?.checkpoint;
    const beginning = checkpoint ? { start: { checkpoint } } : this.beginning;
    const steps = [...this.match.steps, this.match.current].map(playedStep);
    return turn && { ...turn, game: this.game.id, ...beginning, steps };
  }

  /** The whole record. It runs the game again: to save after every move, use `update`. */
  record(): GameRecord {
    return {
      format: 'stardeck-record',
      version: RECORD_VERSION,
      game: this.game.id,
      ...this.beginning,
      players: this.players,
      ...(this.sandbox && { sandbox: true }),
      seed: this.seed,
      ...this.history.whole(),
      progress: this.progress,
    };
  }

  /** What has changed in the record since the last call, or since the table was opened or resumed. */
  update(): RecordUpdate {
    const { kept, steps } = this.history.news();
    return { kept, steps, progress: this.progress };
  }

  private get progress(): Progress {
    const { result, notice } = this;
    const { past } = this.history;
    return {
      seq: this.seq,
      current: playedStep(this.match.current),
      ...(past.length > 0 && { resumedAt: past.length }),
      ...(notice && { notice }),
      ...(result && { result }),
    };
  }

  /** The key is checked by trying it: listing the options first would run a resting step once more. */
  private answer(seat: Seat, [key, ...further]: readonly string[]): number {
    const noOption = 'That is not one of the options.';
    if (!this.deciding.includes(seat)) throw new InputError('It is not your decision.');
    if (key === undefined || isResignation(key)) throw new InputError(noOption);
    try {
      return this.match.answer(seat, key, further);
    } catch (error) {
      throw error instanceof AnswerError ? new InputError(noOption) : error;
    }
  }

  private goBack(seat: Seat, way: WayBack): void {
    const moment = momentBack(way, seat, this.match, this);
    if (!moment) throw new InputError('There is nothing to go back to.');
    this.history.rewind(moment);
  }
}
