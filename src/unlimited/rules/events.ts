/** Everything that happens is an event: replacements see it proposed, triggers see it done, and history keeps it. */

import type { Seat } from '../../core/rules.ts';
import type { CardType } from '../facts.ts';
import type { Attack } from './attack.ts';
import type { Attributes } from './attributes.ts';
import { bitsOf } from './bits.ts';
import { type Card, NO_CARDS } from './card.ts';
import type { Scope } from './scope.ts';
import type { Game } from './state.ts';
import type { Waiting } from './triggers.ts';

/** One bit each. The comments say what `card`, `source`, `amount` and `others` hold, where that is not plain. */
export const EventKind = bitsOf(
  'played', // `amount` is the resources paid; `others` the cards given up to lower the price.
  'deployed',
  'created',
  'entered',
  'attacks', // `card` is the attacker, `others` the defenders.
  'attackEnds',
  'damaged', // `source` dealt it.
  'healed',
  'defeated',
  'left',
  'returned',
  'captured',
  'exhausted',
  'readied',
  'controlTaken',
  'attached', // `card` is the upgrade, `others` its host.
  'detached',
  'drawn',
  'discarded',
  'revealed',
  'creating', // Only ever proposed: `amount` is how many tokens are made, or how many cards are searched.
  'searching',
  'initiativeTaken',
  'abilityUsed', // `used` is the triggered ability.
  'actionPhaseStarts',
  'regroupStarts',
  'cardsReadied',
  'phaseEnds',
  'attackOver', // The triggers of its end have resolved. Announced only if something waits for it.
  'resourced', // `card` is the player's base, as the resource is hidden. Announced only if something waits for it.
);

/** Circumstances of an event, one bit each. */
export const Tag = bitsOf(
  'combat',
  'indirect',
  'unpreventable',
  'fromHand',
  'fromDeck',
  'fromResources',
  'smuggled',
  'plotted',
  'withCredit',
  'first', // The first of several simultaneous ones, for "1 or more".
  'rescued',
  'lethal', // Damage that left its card without HP.
  'overwhelm',
);

export const NOBODY: Seat = -1;

export interface GameEvent {
  readonly kind: number;
  /** Who did it, or is responsible for it (1.18). */
  readonly seat: Seat;
  /** What it happens to. A replacement may change this, and the amount. */
  card: Card;
  amount: number;
  source: Card | undefined;
  others: readonly Card[];
  tags: number;
  /** The controller of the ability that caused it, if one did. */
  by: Seat;
  /** The attack under way, and the number of the top-level action. */
  readonly attack: Attack | undefined;
  readonly action: number;
  used: Waiting | undefined;
  /** What `card` was at the time, as it may change later without moving. */
  attributes: Attributes;
  controller: Seat;
  role: CardType;
}

export function eventOf(game: Game, kind: number, seat: Seat, card: Card, amount = 1, tags = 0): GameEvent {
  return {
    kind,
    seat,
    card,
    amount,
    source: undefined,
    others: NO_CARDS,
    tags,
    by: NOBODY,
    attack: game.attack,
    action: game.actions,
    used: undefined,
    attributes: card.now,
    controller: card.controller,
    role: card.role,
  };
}

/** The same circumstances, as an event of any kind. Not a spread, which would give it another hidden class. */
export function cloneEvent(event: GameEvent, kind = event.kind, attack = event.attack): GameEvent {
  return {
    kind,
    seat: event.seat,
    card: event.card,
    amount: event.amount,
    source: event.source,
    others: event.others,
    tags: event.tags,
    by: event.by,
    attack,
    action: event.action,
    used: event.used,
    attributes: event.attributes,
    controller: event.controller,
    role: event.role,
  };
}

/** An event that an ability causes. Its damage is its controller's, whoever was told to deal it (1.18.1b). */
export function causedEvent(scope: Scope, kind: number, card: Card, amount = 1, tags = 0): GameEvent {
  const seat = kind === EventKind.damaged ? scope.controller : scope.seat;
  const event = eventOf(scope.game, kind, seat, card, amount, tags);
  event.source = scope.self;
  event.by = scope.controller;
  return event;
}

export const eventsThisPhase = (game: Game): GameEvent[] => game.history.slice(game.phaseStart);

/** Runs a test with the event's card as it then was. The card is the same object, so that it is still "this unit". */
export function asItWas(event: GameEvent, test: () => boolean): boolean {
  const { card } = event;
  const { now, controller, role } = card;
  card.now = event.attributes;
  card.controller = event.controller;
  card.role = event.role;
  const passes = test();
  card.now = now;
  card.controller = controller;
  card.role = role;
  return passes;
}
