/** What a game must supply to have its invariants tested. */
import type { Random } from '../../src/core/random.ts';
import type { GameTypes, Seat } from '../../src/core/rules.ts';
import type { Answer } from '../../src/core/step-run.ts';
import type { GameKind } from '../../src/table/games.ts';

/** Declared as methods, so that a subject for one game is also a subject for any. */
interface Callbacks<G extends GameTypes> {
  player(question: G['question'], state: G['state']): number;
  watch(state: G['state']): string | undefined;
}
type Player<G extends GameTypes> = Callbacks<G>['player'];
type Watch<G extends GameTypes> = Callbacks<G>['watch'];

export interface Subject<G extends GameTypes = GameTypes> {
  readonly game: GameKind<G>;
  /** The ids of the cards that games are dealt from. */
  readonly cards: readonly string[];
  setup(random: Random): G['setup'];
  /** Random answers, which add each card that they play to `played`. */
  player(random: Random, played: Set<string>): Player<G>;
  /** The game's own invariants from this state on: the function says what a later state breaks, if anything. */
  watch(origin: G['state']): Watch<G>;
  /** For a game that skips work which it takes to be needless. */
  readonly shortcuts?: {
    /** Makes a new game do all of that work. */
    forbid(state: G['state']): void;
    /** A hash of all that the work yields. */
    digest(state: G['state']): number;
  };
  /** How many cards the seat does not know. Needed if a seat can show its own cards without the step committing. */
  unknownTo?(state: G['state'], seat: Seat): number;
}

/** A step as it was played. With the state before it, that is all that is needed to play it again. */
export interface ScriptStep {
  readonly seed: string;
  readonly answers: Answer[];
}

export class BrokenInvariant extends Error {
  override readonly name = 'BrokenInvariant';
}
