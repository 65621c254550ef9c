/** A game for a program to play, with the same views and prompts that a person gets. */
import { type Bot, type Decision, withEffort } from '../core/decision.ts';
import { InputError } from '../core/input-error.ts';
import { NONE } from '../core/lists.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Result, Seat, Viewer } from '../core/rules.ts';
import { botOf } from '../table/games.ts';
import type { GameRecord } from '../table/record.ts';
import type { Table } from '../table/table.ts';
import { chanceAt } from './chance.ts';
import { consult, keyIn, type NamedAgent, quoted, type Verdict } from './consult.ts';
import type { Encoding } from './encoding/encoding.ts';
import type { Moment } from './moment.ts';
import type { Pick } from './quiet-run.ts';
import { LazyTurn, plainLines, plainTurn } from './turn.ts';
import type { Choice, Forfeit, Game, Seed } from './types.ts';
import { unspokenPrompt } from './unspoken.ts';

/** Who answers for a seat; `undefined` for the program that holds the game. */
export type Pilot<G extends GameTypes> = Bot<G> | NamedAgent | undefined;

/** What a game and its clones have in common. */
export interface Arrangement<G extends GameTypes> {
  readonly pilots: readonly Pilot<G>[];
  readonly seed: string;
  readonly effort: number;
  /** Whether prompts are made in full at once. */
  readonly isSpoken: boolean;
  /** A table on which to write the record, and how many of the game's answers it already has. A fork has none. */
  readonly openTable?: () => Table<G>;
  readonly recorded?: number;
}

/** How far a game has come, beside its moment. */
export interface Progress {
  /** The answers given, as a table counts them. It seeds the bots. */
  readonly seq: number;
  readonly resigned: readonly Seat[];
  readonly forfeits?: readonly Forfeit[];
}

export function readSeed(seed: unknown = crypto.randomUUID()): string {
  if (typeof seed === 'string' || typeof seed === 'bigint' || Number.isFinite(seed)) return `${seed}`;
  throw new InputError(`A seed must be text or a number, not ${quoted(seed)}.`);
}

const isBot = <G extends GameTypes>(pilot: Pilot<G>): pilot is Bot<G> => pilot !== undefined && 'choose' in pilot;

/** Only a bot that looks ahead is worth the making of a moment. */
function decisionOf<G extends GameTypes>(
  bot: Bot<G>,
  question: G['question'],
  state: G['state'],
  here: () => Moment<G>,
): Decision<G> {
  if (!bot.looksAhead) return { question, state } as Decision<G>;
  return here().decision(here().questionFor(question.seat) as G['question']);
}

export class LiveGame<G extends GameTypes> implements Game<G['prompt'], G['view']> {
  readonly #arrangement: Arrangement<G>;
  #moment: Moment<G>;
  #seq: number;
  #resigned: readonly Seat[];
  #forfeits: readonly Forfeit[];
  /** The last one made for this moment, with its keys as they were before any program could touch them. */
  #asked: { seat: Seat; prompt: G['prompt']; keys: readonly string[] } | undefined;
  /** An agent is being asked; a promise, if it has answered with one. */
  #thinking: Promise<void> | boolean = false;

  constructor(moment: Moment<G>, arrangement: Arrangement<G>, { seq, resigned, forfeits = NONE }: Progress) {
    this.#moment = moment;
    this.#arrangement = arrangement;
    this.#seq = seq;
    this.#resigned = resigned;
    this.#forfeits = forfeits;
    if (!arrangement.isSpoken && !moment.result && !arrangement.pilots.includes(undefined)) this.#playAlone();
    this.#playBots();
  }

  /** A game that goes on from a moment that holds nothing which the seat may not know. */
  static forkOf<G extends GameTypes>(
    moment: Moment<G>,
    seat: Seat,
    seed: Seed | undefined,
    { pilots, effort, isSpoken }: Omit<Arrangement<G>, 'seed'>,
    resigned: readonly Seat[],
  ): LiveGame<G> {
    const text = readSeed(seed);
    const arrangement = { pilots: pilots.map(() => undefined), seed: text, effort, isSpoken };
    return new LiveGame(moment.fork(seat, text), arrangement, { seq: 0, resigned });
  }

  /** For the simulator, which reads its statistics from the true game. */
  static momentOf<G extends GameTypes>(game: LiveGame<G>): Moment<G> {
    return game.#moment;
  }

  get result(): Result | undefined {
    return this.#moment.result;
  }

  get deciding(): Seat[] {
    return this.#moment.open.map(({ seat }) => seat);
  }

  get forfeits(): readonly Forfeit[] {
    return this.#forfeits;
  }

  // Members are bound to their game, so that they can be taken from it: `const { view } = game`.

  readonly prompt = (seat: Seat): G['prompt'] | undefined => this.#ask(this.#seated(seat))?.prompt;

  readonly options = (seat: Seat): G['prompt']['options'] => this.prompt(seat)?.options ?? [];

  readonly answer = (seat: Seat, option: Choice): void => {
    this.#mustBePlaying(seat);
    const question = this.#moment.questionFor(seat);
    if (!question) throw new InputError('It is not your decision.');
    const pilot = this.#arrangement.pilots[seat];
    if (pilot && !isBot(pilot)) throw new InputError(`Seat ${seat} is waiting for its agent.`);
    const keys = this.#asked?.seat === seat ? this.#asked.keys : this.#moment.keysOf(question);
    const index = keys.indexOf(keyIn(option) as string);
    if (index < 0) throw new InputError('That is not one of the options.');
    this.#moveTo(this.#moment.after({ seat, option: index }));
    this.#playBots();
  };

  readonly concede = (seat: Seat): void => {
    this.#mustBePlaying(seat);
    this.#takeOut(seat);
    this.#playBots();
  };

  readonly waitForAgents = async (): Promise<void> => {
    while (typeof this.#thinking === 'object') await this.#thinking;
  };

  readonly suggest = (seat: Seat, name = 'hard'): G['prompt']['options'][number] => {
    const question = this.#moment.questionFor(this.#seated(seat));
    if (!question) throw new InputError(`Seat ${seat} has nothing to decide.`);
    const bot = withEffort(botOf(this.#moment.playable.game, name), this.#arrangement.effort);
    const key = this.#ask(seat)?.keys[this.#choiceOf(bot, this.#moment.decision(question))];
    return this.options(seat).find((option) => option.key === key) as G['prompt']['options'][number];
  };

  readonly view = (viewer: Viewer): G['view'] => this.#moment.told.view(this.#watching(viewer));

  readonly log = (viewer: Viewer): string[] => plainLines(this.#moment.log(this.#watching(viewer)));

  readonly clone = (): LiveGame<G> =>
    new LiveGame(this.#moment, this.#arrangement, {
      seq: this.#seq,
      resigned: this.#resigned,
      forfeits: this.#forfeits,
    });

  readonly fork = (seat: Seat, seed?: Seed): LiveGame<G> =>
    LiveGame.forkOf(this.#moment, this.#seated(seat), seed, this.#arrangement, this.#resigned);

  readonly chance = (seat: Seat): number => chanceAt(this.#moment, this.#seated(seat));

  readonly encode = (seat: Seat): Encoding =>
    this.#moment.playable.encode(this.#seated(seat), this.view(seat), this.#moment.told.prompt(seat));

  readonly record = (): GameRecord => {
    const table = this.#arrangement.openTable?.();
    if (!table) throw new InputError('A fork has no record: its past would show the cards that were hidden.');
    for (const { seat, key } of this.#moment.answers.slice(this.#arrangement.recorded))
      table.play(seat, key === 'conceded' ? { type: 'concede' } : { type: 'answer', key });
    return table.record();
  };

  #seated(seat: Seat): Seat {
    const seats = this.#arrangement.pilots.length;
    if (Number.isInteger(seat) && seat >= 0 && seat < seats) return seat;
    throw new InputError(`There is no seat ${quoted(seat)}: the seats are 0 to ${seats - 1}.`);
  }

  #watching(viewer: Viewer): Viewer {
    return viewer === 'all' || viewer === 'spectator' ? viewer : this.#seated(viewer);
  }

  #mustBePlaying(seat: Seat): void {
    this.#seated(seat);
    if (this.result) throw new InputError('The game is over.');
    if (this.#resigned.includes(seat)) throw new InputError('That player has left the game.');
  }

  #ask(seat: Seat): { prompt: G['prompt']; keys: readonly string[] } | undefined {
    if (this.#asked?.seat === seat) return this.#asked;
    const moment = this.#moment;
    const question = moment.questionFor(seat);
    if (!question) return undefined;
    const keys = moment.keysOf(question);
    const prompt = this.#arrangement.isSpoken
      ? moment.told.prompt(seat)
      : unspokenPrompt(moment.playable, () => moment, question, keys);
    this.#asked = { seat, prompt: prompt as G['prompt'], keys };
    return this.#asked;
  }

  #moveTo(moment: Moment<G>): void {
    this.#moment = moment;
    this.#asked = undefined;
    this.#seq++;
  }

  #takeOut(seat: Seat): void {
    this.#moveTo(this.#moment.afterAnswer({ seat, key: 'conceded' }));
    this.#resigned = [...this.#resigned, seat];
  }

  #choiceOf(bot: Bot<G>, decision: Decision<G>): number {
    return bot.choose(decision, Random.from(`${this.#arrangement.seed} bot ${this.#seq}`));
  }

  #playBots(): void {
    while (this.#playBot());
  }

  /** The question that a bot or an agent answers next, with the answer if the game has one ready for a bot. */
  #due(
    open: readonly G['question'][],
    state: () => G['state'],
  ): { question: G['question']; option?: number } | undefined {
    const { pilots } = this.#arrangement;
    for (let i = 0; i < open.length; i++) {
      const question = open[i] as G['question'];
      const pilot = pilots[question.seat];
      if (!pilot) continue;
      const isShared = open.length > 1 && isBot(pilot) && open.some((other) => !isBot(pilots[other.seat]));
      const manner = isShared ? this.#moment.playable.game.besideAPerson?.(question, state()) : undefined;
      if (manner !== 'wait') return { question, option: typeof manner === 'number' ? manner : undefined };
    }
    return undefined;
  }

  /** Gives one answer for a bot or an agent, and says whether there was one to give. */
  #playBot(): boolean {
    const moment = this.#moment;
    const due = this.#due(moment.open, () => moment.state);
    if (!due) return false;
    const { question } = due;
    const { seat } = question;
    const pilot = this.#arrangement.pilots[seat] as Bot<G> | NamedAgent;
    if (isBot(pilot)) {
      this.#moveTo(moment.after({ seat, option: due.option ?? this.#choiceOf(pilot, moment.decision(question)) }));
      return true;
    }
    // While one thinks, all wait, so that a game does not depend on which is the quicker.
    if (this.#thinking) return false;
    const { prompt, keys } = this.#ask(seat) as { prompt: G['prompt']; keys: readonly string[] };
    this.#thinking = true;
    return this.#receive(
      seat,
      this.#consult(seat, () => moment, prompt, keys),
      moment,
      keys,
    );
  }

  /** With a bot or an agent in every seat, nothing need pause until an agent answers late or fails. */
  #playAlone(): void {
    const { playable } = this.#moment;
    let held: { seat: Seat; verdict: Verdict | Promise<Verdict>; keys: readonly string[] } | undefined;
    const choose = (open: readonly G['question'][], state: G['state'], here: () => Moment<G>): Pick | undefined => {
      const due = this.#due(open, () => state);
      if (!due) return undefined;
      const { question } = due;
      const { seat } = question;
      const pilot = this.#arrangement.pilots[seat];
      if (isBot(pilot))
        return { seat, option: due.option ?? this.#choiceOf(pilot, decisionOf(pilot, question, state, here)) };
      const keys = playable.game.rules.keys(state, question);
      const verdict = this.#consult(seat, here, unspokenPrompt(playable, here, question, keys), keys);
      if (typeof verdict === 'string') return { seat, option: keys.indexOf(verdict) };
      held = { seat, verdict, keys };
      return undefined;
    };
    this.#moment = this.#moment.playOn((open, state, here) => {
      const pick = choose(open, state, here);
      if (pick) this.#seq++;
      return pick;
    });
    if (held) this.#receive(held.seat, held.verdict, this.#moment, held.keys);
  }

  #consult(
    seat: Seat,
    here: () => Moment<G>,
    prompt: G['prompt'],
    keys: readonly string[],
  ): Verdict | Promise<Verdict> {
    const arrangement = this.#arrangement;
    const resigned = this.#resigned;
    const agent = arrangement.pilots[seat] as NamedAgent;
    const turn = new LazyTurn(here, seat, prompt, (seed) => LiveGame.forkOf(here(), seat, seed, arrangement, resigned));
    const verdict = consult(agent, arrangement.isSpoken ? plainTurn(turn) : turn, keys);
    if (verdict instanceof Promise) return verdict.finally(agent.onVerdict);
    agent.onVerdict?.();
    return verdict;
  }

  /** Says whether the verdict was there to act on. */
  #receive(seat: Seat, verdict: Verdict | Promise<Verdict>, askedAt: Moment<G>, keys: readonly string[]): boolean {
    if (!(verdict instanceof Promise)) {
      this.#abide(seat, verdict, askedAt, keys);
      return true;
    }
    this.#thinking = verdict.then((late) => {
      this.#abide(seat, late, askedAt, keys);
      this.#playBots();
    });
    return false;
  }

  /** Other seats may have moved since the agent was asked. If its answer no longer fits, it is asked again. */
  #abide(seat: Seat, verdict: Verdict, askedAt: Moment<G>, keys: readonly string[]): void {
    this.#thinking = false;
    if (this.result || this.#resigned.includes(seat)) return;
    if (typeof verdict === 'string') {
      const option = (askedAt === this.#moment ? keys : (this.#ask(seat)?.keys ?? NONE)).indexOf(verdict);
      if (option >= 0) this.#moveTo(this.#moment.after({ seat, option }));
    } else {
      this.#forfeits = [...this.#forfeits, { seat, message: verdict.fault }];
      this.#takeOut(seat);
    }
  }
}
