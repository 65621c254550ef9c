/** What an ability resolves in, and what its effects report. */
import type { Seat } from '../../core/rules.ts';
import type { Card } from './card.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './state.ts';

/** What an effect did. Later text reads it: "if you do", "that unit", "that much". */
export interface Outcome {
  /** It was done in full (8.9.1). */
  readonly done: boolean;
  readonly cards: readonly Card[];
  readonly amount: number;
  /** A name, trait, aspect, arena or keyword that was chosen. */
  readonly word?: string;
  /** The player who was chosen, or who acted. */
  readonly seat?: Seat;
}

export const DONE: Outcome = { done: true, cards: [], amount: 0 };
export const NOTHING: Outcome = { done: false, cards: [], amount: 0 };
/** Declined, or its condition was false: a limited use is not spent (8.32.3). */
export const SKIPPED: Outcome = { done: false, cards: [], amount: 0 };

export const affected = (cards: readonly Card[], amount = cards.length): Outcome => ({
  done: cards.length > 0,
  cards,
  amount,
});

/** Never `SKIPPED` itself, which says that nothing was even tried. */
export function withDone(outcome: Outcome, done: boolean): Outcome {
  return outcome.done === done && outcome !== SKIPPED ? outcome : { ...outcome, done };
}

/** The outcomes that the text refers to, innermost first. A slot is the depth at which its lambda was written. */
export interface Binding {
  readonly slot: number;
  readonly outcome: Outcome;
  readonly outer: Binding | undefined;
}

export interface Scope {
  readonly game: Game;
  /** The card with the ability. If it has moved since, this is its last known information. */
  readonly self: Card;
  /** "You": the player who carries out the instruction. */
  readonly seat: Seat;
  /** The ability's controller, who stays the same when another player is told to act. */
  readonly controller: Seat;
  /** What triggered the ability, or what it would replace. */
  readonly event: GameEvent | undefined;
  readonly bindings: Binding | undefined;
  /** A cost is being paid, so only choices that pay it in full are offered and none may be declined. */
  readonly insist: boolean;
}

export function scopeOf(
  game: Game,
  self: Card,
  seat: Seat = self.controller,
  event?: GameEvent,
  bindings?: Binding,
): Scope {
  return { game, self, seat, controller: seat, event, bindings, insist: false };
}

/** Nothing more comes of an ability once the game is over or its player is out, but for their delayed effects (11.3.3). */
export const isHalted = ({ game, seat }: Scope): boolean =>
  game.result !== undefined || ((game.out & (1 << seat)) !== 0 && !game.isPosthumous);

export function bind(scope: Scope, slot: number, outcome: Outcome): Scope {
  const { game, self, seat, controller, event, insist } = scope;
  return { game, self, seat, controller, event, bindings: { slot, outcome, outer: scope.bindings }, insist };
}

export function bound(scope: Scope, slot: number): Outcome {
  for (let binding = scope.bindings; binding; binding = binding.outer) {
    if (binding.slot === slot) return binding.outcome;
  }
  return NOTHING;
}

// Scopes are never spread: that would give them other hidden classes, and slow every term.

export function actingAs({ game, self, controller, event, bindings, insist }: Scope, seat: Seat): Scope {
  return { game, self, seat, controller, event, bindings, insist };
}

export function insisting({ game, self, seat, controller, event, bindings }: Scope, insist = true): Scope {
  return { game, self, seat, controller, event, bindings, insist };
}

export const relaxed = (scope: Scope): Scope => (scope.insist ? insisting(scope, false) : scope);

export function during(event: GameEvent, scope: Scope, self = scope.self): Scope {
  const { game, seat, controller, bindings, insist } = scope;
  return { game, self, seat, controller, event, bindings, insist };
}
