/** The public shapes of a game in play and of an agent. docs/api.md and docs/agents.md describe them. */
import type { Prompt as AnyPrompt, Result, Seat, Viewer } from '../core/rules.ts';
import type { GameRecord } from '../table/record.ts';
import type { Encoding } from './encoding/encoding.ts';

export type Seed = string | number;

/** An option, or its key. */
export type Choice = string | { readonly key: string };

/** A game that an agent lost by throwing, hanging or answering nonsense. */
export interface Forfeit {
  readonly seat: Seat;
  readonly message: string;
}

export interface Game<Prompt extends AnyPrompt, View> {
  /** Set once the game is over. */
  readonly result: Result | undefined;
  /** The seats that have a question to answer; none once the game is over. */
  readonly deciding: readonly Seat[];
  readonly forfeits: readonly Forfeit[];
  /** What the seat is asked, if anything. */
  prompt(seat: Seat): Prompt | undefined;
  /** The answers open to the seat; none if it is not deciding. */
  options(seat: Seat): Prompt['options'];
  /** Takes an option or its key, then lets the bots play. Throws `InputError`, changing nothing, if it is not open. */
  answer(seat: Seat, option: Choice): void;
  concede(seat: Seat): void;
  /** Resolves once no agent that answers with a promise is still thinking. */
  waitForAgents(): Promise<void>;
  /** The option that a built-in bot would take, from what the seat knows. Throws `InputError` if it is not deciding. */
  suggest(seat: Seat, bot?: string): Prompt['options'][number];
  /** The position, holding only what the viewer may know. */
  view(viewer: Viewer): View;
  /** What has happened, as plain lines indented by cause. */
  log(viewer: Viewer): string[];
  /** An exact copy, with the same bots, hidden cards and luck to come. */
  clone(): Game<Prompt, View>;
  /** A game with no bots that agrees with all that the seat knows, and is dealt afresh otherwise. */
  fork(seat: Seat, seed?: Seed): Game<Prompt, View>;
  /** The seat's chance of winning, from 0 to 1, as the built-in bots judge it from what the seat knows. */
  chance(seat: Seat): number;
  /** What the seat sees and each of its options, as numbers. */
  encode(seat: Seat): Encoding;
  /** The whole game, hidden cards included, as JSON. Throws `InputError` for a fork. */
  record(): GameRecord;
}

/** One decision, with nothing that its seat may not know. */
export interface Turn<Prompt extends AnyPrompt = AnyPrompt, View = unknown> {
  readonly seat: Seat;
  readonly prompt: Prompt;
  readonly options: Prompt['options'];
  readonly view: View;
  readonly log: readonly string[];
  fork(seed?: Seed): Game<Prompt, View>;
}

export type Agent<Prompt extends AnyPrompt = AnyPrompt, View = unknown> = (
  turn: Turn<Prompt, View>,
) => Choice | PromiseLike<Choice>;
