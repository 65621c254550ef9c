/** One game with its players: who may do what, what each sees, and its record. It has no clock and does no I/O. */
import { at } from '../core/at.ts';
import { InputError } from '../core/input-error.ts';
import { Match } from '../core/match.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Result, Seat, Viewer } from '../core/rules.ts';
import type { Step } from '../core/step.ts';
import { AnswerError, isResignation } from '../core/step-run.ts';
import { type LogLine, lineFor, type Text } from '../core/text.ts';
import { lineOfPlay } from './advice.ts';
import { type BotTask, type BotTurn, chooseKey } from './bot-task.ts';
import type { Move, Player, Snapshot } from './client.ts';
import { botOf, type GameKind } from './games.ts';
import {
  type GameRecord,
  type Progress,
  playedStep,
  RECORD_VERSION,
  type RecordedStep,
  type RecordUpdate,
} from './record.ts';
import { Recorder } from './recorder.ts';
import { type Resumed, resume } from './resume.ts';
import { type Beginning, originOf } from './start.ts';
import { beforeAnyLastAction, beforeLastAction, beforeUnseenAction, type Moment } from './undo.ts';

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
  readonly players: readonly Player[];
  readonly sandbox: boolean;
  private readonly beginning: Beginning;
  private readonly seed: string;
  private readonly derive: DeriveSeed;
  private readonly match: Match<G>;
  private readonly origin: G['state'];
  private readonly recorder: Recorder<G>;
  /** Steps played under other rules, and the position before them. */
  private readonly past: readonly RecordedStep[];
  private readonly pastOpening: unknown;
  private readonly resigned: Seat[];
  private sequence: number;
  /** For each seat, the `seq` since which it has faced the same decision. */
  private readonly askedAt: number[];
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
    return new Table(game, { ...options, setup }, derive, { match, origin });
  }

  /** Throws `InputError` if these rules can do nothing with the record. */
  static resume<G extends GameTypes>(game: GameKind<G>, record: GameRecord, derive = joinSeed): Table<G> {
    const { seed } = record;
    const resumed = resume(game, record, (step) => derive(seed, `${step}`));
    return new Table(game, record, derive, resumed, { record, ...resumed });
  }

  private constructor(
    game: GameKind<G>,
    options: TableOptions,
    derive: DeriveSeed,
    { match, origin }: Pick<Resumed<G>, 'match' | 'origin'>,
    saved?: Resumed<G> & { record: GameRecord },
  ) {
    this.game = game;
    this.beginning = options.start ? { start: options.start } : { setup: options.setup };
    this.players = options.players;
    this.sandbox = options.sandbox === true;
    this.seed = options.seed;
    this.derive = derive;
    this.match = match;
    this.origin = origin;
    this.past = saved?.record.steps.slice(0, saved.from) ?? [];
    this.pastOpening = saved?.from ? saved.record.opening : undefined;
    this.recorder =
      saved && !saved.setBack
        ? new Recorder(game.rules, origin, match.steps.length, match.settled)
        : new Recorder(game.rules, origin);
    this.sequence = (saved?.record.progress.seq ?? 0) + (saved?.setBack ? 1 : 0);
    this.notice = saved?.setBack ? SET_BACK : saved?.record.progress.notice;
    const answers = [...this.past, ...match.steps.map(playedStep)].flatMap((step) => step.answers);
    this.resigned = answers.filter(([, key]) => isResignation(key)).map(([seat]) => seat);
    const { deciding, unseenAnswers } = match;
    // Those who wait have not been told of a half-made move.
    this.askedAt = this.players.map((_, seat) => this.sequence - (deciding.includes(seat) ? 0 : unseenAnswers));
  }

  get seq(): number {
    return this.sequence;
  }

  get result(): Result | undefined {
    return this.match.result;
  }

  get deciding(): Seat[] {
    return this.match.deciding;
  }

  /** Whether the last answer is part of a half-made move, of which nobody else sees anything. */
  get isHalfMade(): boolean {
    return this.match.unseenAnswers > 0;
  }

  /** How many steps have finished. */
  get stepCount(): number {
    return this.past.length + this.match.steps.length;
  }

  view(viewer: Viewer): G['view'] {
    return this.match.view(viewer);
  }

  prompt(seat: Seat): G['prompt'] | undefined {
    return this.match.prompt(seat);
  }

  /** The log from a step on, and how many lines come before that. Only undoing changes the lines of finished steps. */
  logFrom(step: number, viewer: Viewer): { skipped: number; lines: LogLine[] } {
    const { past, match } = this;
    const inMatch = Math.max(0, Math.min(step, this.stepCount) - past.length);
    let skipped = inMatch > 0 ? at(match.steps, inMatch - 1).linesSoFar : 0;
    for (const { log } of past.slice(0, step)) skipped += log.length;
    const old = past.slice(step).flatMap(({ log }) => log.map((line) => lineFor(line, viewer)));
    return { skipped, lines: old.concat(match.log(viewer, inMatch)) };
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
    const prompt = seated ? match.prompt(viewer) : undefined;
    return {
      game: this.game.id,
      seq: this.sequence,
      viewer,
      players: this.players,
      ...(this.sandbox && { sandbox: true }),
      view: match.view(viewer),
      log: this.logFrom(logFromStep, viewer).lines,
      deciding: match.deciding,
      canGoBack: seated && match.canGoBack(viewer),
      canUndo: seated && this.undoPoint(viewer) !== undefined,
      ...(prompt && { prompt }),
      ...(result && { result }),
      ...(notice && { notice }),
    };
  }

  /** Whether a move chosen on snapshot `seq` comes too late. Others' answers to their own questions do not count. */
  isStale(seat: Seat, move: Move, seq: number): boolean {
    if (move.type === 'concede') return this.result !== undefined || this.hasResigned(seat);
    return seq > this.sequence || seq < (this.askedAt[seat] ?? 0);
  }

  canTakeBack(seat: Seat): boolean {
    const bit = 1 << seat;
    if (!(this.mayTakeBack & bit) && beforeLastAction(this.played, seat)) this.mayTakeBack |= bit;
    return !this.result && (this.mayTakeBack & bit) !== 0;
  }

  /** Throws `InputError` if the move is not open to the seat. Whatever is thrown, the table is unchanged. */
  play(seat: Seat, move: Move | HostMove): void {
    if (!this.players[seat]) throw new InputError('There is no such seat.');
    if (this.result) throw new InputError('The game is over.');
    if (this.hasResigned(seat)) throw new InputError('That player has left the game.');
    const waiting = this.deciding;
    const steps = this.stepCount;
    if (move.type === 'answer') this.answer(seat, move.key);
    else if (move.type === 'concede' || move.type === 'time-out') {
      this.match.answer(seat, move.type === 'concede' ? 'conceded' : 'timed-out');
      this.resigned.push(seat);
    } else this.goBack(seat, move.type);
    this.sequence++;
    if (move.type !== 'answer') this.mayTakeBack = 0;
    if (this.stepCount > steps && this.match.steps.length > this.players.length) this.notice = undefined;
    const { deciding } = this;
    for (const other of this.players.keys()) {
      const undisturbed = move.type === 'answer' && waiting.includes(other) === deciding.includes(other);
      if (other === seat || !undisturbed) this.askedAt[other] = this.sequence;
    }
  }

  /** A bot that has a decision to make. */
  get botTurn(): BotTurn | undefined {
    for (const seat of this.deciding) {
      const bot = this.players[seat]?.bot;
      if (bot !== undefined) return { seat, bot, seed: this.derive(this.seed, `bot ${this.sequence}`) };
    }
    return undefined;
  }

  /** Gives one answer for a bot, and says whether there was one to give. The caller sets the pace. */
  playBot(): boolean {
    const turn = this.botTurn;
    if (turn) this.play(turn.seat, { type: 'answer', key: chooseKey(this.game, this.match, turn) });
    return turn !== undefined;
  }

  /** What the strongest bot would do in the seat's place, from what the seat knows. */
  hint(seat: Seat): Text[] {
    const bots = Object.values(this.game.bots);
    const random = Random.from(this.derive(this.seed, `hint ${this.stepCount}`));
    return lineOfPlay(this.match, seat, (decision) => at(bots, bots.length - 1).choose(decision, random));
  }

  /** The waiting bot's decision, for `solve` on another thread. */
  botTask(): BotTask | undefined {
    const turn = this.botTurn;
    const checkpoint = this.past.at(-1)?.checkpoint;
    const beginning = checkpoint ? { start: { checkpoint } } : this.beginning;
    return turn && { ...turn, game: this.game.id, ...beginning, steps: this.played.map(playedStep) };
  }

  /** The whole record. It runs the game again: to save after every move, use `update`. */
  record(): GameRecord {
    const { rules } = this.game;
    return {
      format: 'stardeck-record',
      version: RECORD_VERSION,
      game: this.game.id,
      ...this.beginning,
      players: this.players,
      ...(this.sandbox && { sandbox: true }),
      seed: this.seed,
      opening: this.pastOpening ?? rules.view(this.origin, 'all'),
      steps: [...this.past, ...new Recorder(rules, this.origin).take(this.match)],
      progress: this.progress,
    };
  }

  /** What has changed in the record since the last call, or since the table was opened or resumed. */
  update(): RecordUpdate {
    const kept = this.past.length + this.recorder.kept;
    return { kept, steps: this.recorder.take(this.match), progress: this.progress };
  }

  private get progress(): Progress {
    const { result, notice, past } = this;
    return {
      seq: this.sequence,
      current: playedStep(this.match.current),
      ...(past.length > 0 && { resumedAt: past.length }),
      ...(notice && { notice }),
      ...(result && { result }),
    };
  }

  private get played(): Step[] {
    return [...this.match.steps, this.match.current];
  }

  /** The key is checked by trying it: listing the options first would run a resting step once more. */
  private answer(seat: Seat, key: string): void {
    const noOption = 'That is not one of the options.';
    if (!this.deciding.includes(seat)) throw new InputError('It is not your decision.');
    if (isResignation(key)) throw new InputError(noOption);
    try {
      this.match.answer(seat, key);
    } catch (error) {
      throw error instanceof AnswerError ? new InputError(noOption) : error;
    }
  }

  private undoPoint(seat: Seat): Moment | undefined {
    if (this.result) return undefined;
    if (this.sandbox) return beforeAnyLastAction(this.played);
    if (this.game.undo === 'until-seen') return beforeUnseenAction(this.played, seat);
    const alone = this.players.every(({ bot }, other) => other === seat || bot !== undefined);
    return alone ? beforeLastAction(this.played, seat) : undefined;
  }

  private goBack(seat: Seat, how: 'back' | 'cancel' | 'undo' | 'take-back'): void {
    const { match } = this;
    let moment: Moment | undefined;
    if (how === 'undo') moment = this.undoPoint(seat);
    else if (how === 'take-back') moment = beforeLastAction(this.played, seat);
    else if (match.canGoBack(seat)) {
      const oneBack = { steps: match.steps.length, answers: match.current.answers.length - 1 };
      moment = how === 'back' ? oneBack : beforeUnseenAction(this.played, seat);
    }
    if (!moment) throw new InputError('There is nothing to go back to.');
    match.rewind(moment.steps, moment.answers);
    this.recorder.rewind(moment.steps);
  }
}
