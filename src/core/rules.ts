/** What any game is. Everything above the games (bots, table, server, page shell) knows only this. */
import type { Chance } from './random.ts';
import type { LogLine, Text } from './text.ts';

export type Seat = number;

/** Who is looking: a player, a spectator who sees what is open, or a replay with every card shown. */
export type Viewer = Seat | 'spectator' | 'all';

/** One pick from a list. A game adds what its prompts and bots need to know about it. */
export interface Question {
  readonly seat: Seat;
  readonly options: readonly unknown[];
}

/** What rules code calls when it needs a decision or chance. Answers are indexes into `options`. */
export interface Host<Q extends Question> {
  choose(question: Q): number;
  /** Several seats decide at once, none seeing another's answer. */
  chooseAll(questions: readonly Q[]): number[];
  /** Several seats may act and the first to answer does. Bots go in the order given. */
  chooseFirst(questions: readonly Q[]): { question: Q; option: number };
  readonly chance: Chance;
  /** Says that a hidden card was seen, so that the step can no longer be cancelled. */
  commit(): void;
  /** Absent when nobody is listening: `host.log?.(...)` then builds no text. */
  readonly log: ((line: LogLine) => void) | undefined;
}

export type Resignation = 'conceded' | 'timed-out';

export interface Result {
  /** Empty for a draw, and if all were beaten. */
  readonly winners: readonly Seat[];
  readonly reason: 'played' | 'limit' | Resignation;
  /** In a game that the seats play together and have lost: the name of what beat them. */
  readonly beatenBy?: string;
}

/** 1 for a win, 0.5 for a draw and 0 for a loss. */
export function pointsFor({ winners, beatenBy }: Result, seat: Seat): number {
  return winners.length === 0 && beatenBy === undefined ? 0.5 : Number(winners.includes(seat));
}

export interface PromptOption {
  /** The answer to send. It names cards by id, so it means the same in a later version of the rules. */
  readonly key: string;
  readonly label: Text;
}

/** A question as a person sees it. It holds nothing that its seat may not know. */
export interface Prompt {
  readonly kind: string;
  readonly text: Text;
  /** In the order of the question's options. */
  readonly options: readonly PromptOption[];
}

export interface GameTypes {
  /** JSON that says what is played: decks, format, seats. */
  setup: unknown;
  state: unknown;
  question: Question;
  prompt: Prompt;
  /** JSON. */
  view: unknown;
}

/** Views of the same game that were made before. Nobody has changed them. */
export interface EarlierViews<G extends GameTypes> {
  /** The last for the same viewer. */
  readonly own: G['view'] | undefined;
  /** The last for anyone. */
  readonly latest: G['view'] | undefined;
  /** Whether `latest` is of the present position. */
  readonly isCurrent: boolean;
}

/** What a seat would see after some answers, and be asked if its step went on. */
interface Rehearsed<G extends GameTypes> {
  /** Of the prompt's options. */
  readonly keys: readonly string[] | undefined;
  view(): G['view'];
  prompt(): G['prompt'] | undefined;
}

/** Gives nothing if, on the way, the seat would learn something hidden or another seat be asked. */
export type Rehearse<G extends GameTypes> = (keys: readonly string[]) => Rehearsed<G> | undefined;

export interface Rules<G extends GameTypes = GameTypes> {
  seats(setup: G['setup']): number;
  /** The state before any chance: the first step deals. Throws `InputError` for a set-up that cannot be played. */
  start(setup: G['setup']): G['state'];
  copy(state: G['state']): G['state'];
  /** An equal state that shares what it can with `earlier`, to save memory. Neither may then be changed. */
  sharingWith?(state: G['state'], earlier: G['state']): G['state'];
  /**
   * Plays one top-level action and all that follows from it, changing `state`. It must depend on nothing but
   * the state and what the host returns, and must never catch: the host may unwind it at any question.
   */
  step(state: G['state'], host: Host<G['question']>): void;
  /**
   * As `step` with `option` as its first answer, which the host is not asked for. `state` is a fresh copy of one
   * whose step opened with `question`. A search thus lists the options once and tries each on a copy.
   */
  stepWith?(state: G['state'], question: G['question'], option: number, host: Host<G['question']>): void;
  /** True only if the next step asks its first question before it changes anything. */
  asksAtOnce?(state: G['state']): boolean;
  result(state: G['state']): Result | undefined;
  /** Takes a seat out of the game, which may end it. Asks nothing. */
  resign(state: G['state'], seat: Seat, reason: Resignation, host: Host<G['question']>): void;
  /** The `key` of each option, all different, without the cost of a whole prompt. */
  keys(state: G['state'], question: G['question']): string[];
  prompt(state: G['state'], question: G['question']): G['prompt'];
  /** Adds to a prompt for a page what only trying its answers can tell. */
  foresee?(prompt: G['prompt'], rehearse: Rehearse<G>): G['prompt'];
  /** The view may share with `earlier` ones the parts that are equal. */
  view(state: G['state'], viewer: Viewer, earlier?: EarlierViews<G>): G['view'];
  /** Deals again all that `seat` does not know. The outcome must not depend on how those cards lay. */
  redeal(state: G['state'], seat: Seat, chance: Chance): void;
  /** The whole state as JSON if it is the start of a round (or turn), else `undefined`. */
  checkpoint(state: G['state']): unknown;
  /** Reads a checkpoint. Throws `InputError` if it cannot. */
  restore(checkpoint: unknown): G['state'];
}

/** Tells equal keys apart by order: `a`, `a#2`, `a#3`. */
export function numberRepeats(keys: readonly string[]): string[] {
  // Most lists are short, and a map costs more than looking.
  if (keys.length <= 16)
    return keys.map((key, index) => {
      let count = 1;
      for (let i = 0; i < index; i++) if (keys[i] === key) count++;
      return count === 1 ? key : `${key}#${count}`;
    });
  const seen = new Map<string, number>();
  return keys.map((key) => {
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return count === 1 ? key : `${key}#${count}`;
  });
}
