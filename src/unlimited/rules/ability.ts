/** The kinds of ability, as the rules see them. Terms build these values; none of them captures its card. */
import type { Seat } from '../../core/rules.ts';
import type { Aspect } from '../facts.ts';
import type { Card, Zone } from './card.ts';
import type { GameEvent } from './events.ts';
import type { Play } from './pricing.ts';
import type { Outcome, Scope } from './scope.ts';
import type { Sayable } from './voice.ts';

/** Whether being chosen is good (1) or bad (-1) for the card or player chosen. */
export type Intent = -1 | 0 | 1;

export interface Effect extends Sayable {
  readonly intent: Intent;
  /** Whether it would do anything or, with `scope.insist`, all that it says. */
  can(scope: Scope): boolean;
  run(scope: Scope): Outcome;
}

interface Common extends Sayable {
  /** The bit of the keyword that it is, and that keyword's number. */
  readonly keyword?: number;
  readonly amount?: number;
  /** Where its card must be for it to work; in play by default (4.9.2). */
  readonly zone?: Zone | 'anywhere';
}

export interface Limit {
  readonly times: number;
  readonly period: 'phase' | 'round' | 'game';
}

/** A keyword that the rules themselves look for. */
export interface PlainKeyword extends Common {
  readonly kind: 'keyword';
}

export interface Constant extends Common {
  readonly kind: 'constant';
  /** The facets of the game that can alter what it does. */
  readonly reads: number;
  apply(scope: Scope): void;
}

/** The kinds of triggered ability that other cards ask about (7.6.13-15). */
export type Timing = 'When Played' | 'On Attack' | 'When Defeated';

export interface Triggered extends Common {
  readonly kind: 'triggered';
  /** The bits of the kinds of event that can trigger it. */
  readonly events: number;
  /** Only an event about its own card can trigger it. */
  readonly own?: boolean;
  readonly timings: readonly Timing[];
  /** Its condition alone: "When Played". */
  readonly heading: Sayable;
  matches(event: GameEvent, scope: Scope): boolean;
  readonly effect: Effect;
  readonly limit?: Limit;
  /** Resolves ahead of triggered abilities (7.7.4b). */
  readonly delayed?: boolean;
  /** Stays in its window for as long as it does something. */
  readonly repeats?: boolean;
  /** Who resolves it, if not its card's controller. */
  resolver?(event: GameEvent, scope: Scope): Seat;
}

export interface Replacement extends Common {
  readonly kind: 'replacement';
  readonly events: number;
  /** It is a prevention, which unpreventable damage ignores. */
  readonly prevents: boolean;
  readonly limit?: Limit;
  matches(event: GameEvent, scope: Scope): boolean;
  /** Changes the proposed event; an amount of 0 cancels it. */
  replace(event: GameEvent, scope: Scope): void;
}

export interface ActionAbility extends Common {
  readonly kind: 'action';
  readonly costs: readonly Effect[];
  readonly effect: Effect;
  readonly epic?: boolean;
  /** It deploys its leader, and is offered only when it would. */
  readonly deploys?: boolean;
  readonly limit?: Limit;
  /** Who may use it, if not just its card's controller. */
  readonly users?: 'anyone' | 'opponents';
}

export interface EventAbility extends Common {
  readonly kind: 'event';
  readonly effect: Effect;
}

/** One alteration of a play: its price, or how the card arrives. */
export interface PlayChange extends Sayable {
  /** Called whenever the play is priced, so it must change nothing but the play. */
  plan?(play: Play, scope: Scope): void;
  /** Called once the card is in place, before anything triggers or is defeated. */
  arrive?(card: Card, scope: Scope): void;
}

export interface PlayRule extends Common {
  readonly kind: 'play-rule';
  /** It is about playing its own card, from wherever that is. */
  readonly own: boolean;
  applies(play: Play, scope: Scope): boolean;
  readonly changes: readonly PlayChange[];
}

/** A way to play its card other than from hand for the printed cost. */
export interface Way extends Common {
  readonly kind: 'way';
  /** Names it in an answer's key. */
  readonly name: 'smuggle' | 'piloting' | 'alternative';
  cost(card: Card): number;
  aspects(card: Card): readonly Aspect[];
  readonly extras: readonly Effect[];
}

/** Only ever lasting: lets a player play the effect's target from where it lies. */
export interface Permission extends Common {
  readonly kind: 'permission';
  readonly changes: readonly PlayChange[];
}

export interface Attachment extends Common {
  readonly kind: 'attachment';
  allows(host: Card, scope: Scope): boolean;
}

/** Changes how a game is set up, or how a deck may be built. */
export interface SetupRule extends Common {
  readonly kind: 'setup';
  readonly extraCards: number;
  readonly mulligan: boolean;
}

/** Changes a number in the rules, for its card's controller. */
export interface Adjustment extends Common {
  readonly kind: 'adjustment';
  readonly name:
    | 'regroups'
    | 'regroupDraw'
    | 'abilityDamage'
    | 'indirectDamage'
    | 'assignsIndirect'
    | 'assignsOwnIndirect';
  readonly by: number;
}

export type Ability =
  | Adjustment
  | PlainKeyword
  | Constant
  | Triggered
  | Replacement
  | ActionAbility
  | EventAbility
  | PlayRule
  | Way
  | Permission
  | Attachment
  | SetupRule;

/** A change to one card, made by a constant ability or a lasting effect. */
export interface Modifier extends Sayable {
  readonly kind: 'modifier';
  /** The keywords and flags that it always gives, which decide whom an attack made with it can reach. */
  readonly keywords?: number;
  readonly flags?: number;
  /** A player would rather make it to an enemy card. */
  readonly harms?: boolean;
  /** What it gives depends on other cards, so that reach has to be tried out. */
  readonly borrows?: boolean;
  /** The ability that it gives, which a card that has lost such abilities does not take (8.14). */
  readonly grants?: Ability;
  /** As for a constant ability. Absent if that depends on the terms that it was written with. */
  readonly reads?: number | undefined;
  /** The amounts that a lasting effect fixes when it is made. */
  fix?(scope: Scope): readonly number[];
  apply(card: Card, scope: Scope, fixed: readonly number[] | undefined): void;
}
