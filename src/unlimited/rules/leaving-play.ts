/** Every way out of play: defeat, return, capture. Callers settle the game afterwards. */

import type { Seat } from '../../core/rules.ts';
import { capitalized, possessive } from '../../core/text.ts';
import { type Card, isInPlay, isPresent, isToken, isUnitInPlay } from './card.ts';
import { eliminate, type Fall } from './elimination.ts';
import { rescue } from './entering-play.ts';
import { causedEvent, cloneEvent, EventKind, eventOf, type GameEvent } from './events.ts';
import { returnLeader } from './leaders.ts';
import { named } from './naming.ts';
import { propose } from './replacements.ts';
import { type Scope, scopeOf } from './scope.ts';
import type { Game } from './state.ts';
import { emit } from './triggers.ts';
import { emitDetached } from './upgrades.ts';
import { move, renew } from './zones.ts';

/** Where a card goes. It is not called for tokens, which are set aside, or for leaders, which go home. */
type Destination = (card: Card) => unknown;

interface Departure {
  readonly event: GameEvent;
  readonly to: Destination;
}

const toDiscard = (game: Game, event: GameEvent): Departure => ({ event, to: (card) => move(game, card, 'discard') });

/**
 * Cards leave together, their upgrades with them (3.6.11). Their events are announced while all are still in
 * play, so that each sees the others go (7.6.4).
 */
function depart(game: Game, departures: Departure[]): void {
  for (const { event } of departures) {
    for (const upgrade of event.card.upgrades) {
      if (departures.some((other) => other.event.card === upgrade)) continue;
      const defeated = eventOf(game, EventKind.defeated, event.seat, upgrade);
      if (propose(game, defeated)) departures.push(toDiscard(game, defeated));
    }
  }
  for (const { event } of departures) {
    if (event.card.zone === 'resources') continue;
    emit(game, event);
    if (event.kind !== EventKind.left) emit(game, cloneEvent(event, EventKind.left));
    if (event.card.role === 'upgrade' && event.card.host) emitDetached(game, event.card, event.card.host);
  }
  for (const { event, to } of departures) {
    const { card } = event;
    if (isToken(card)) renew(game, card, 'aside', card.owner);
    else if (card.definition.facts.type === 'leader') returnLeader(game, card);
    else to(card);
    // Announced once it has gone, when nothing takes it for the unit or upgrade on its face (1.7.1).
    if (card.zone === 'resources') emit(game, event);
  }
  for (const { event } of departures) for (const captive of event.card.captured) rescue(game, captive);
}

/** Simultaneous effects are carried out in turn, so the cards that went first are shown the rest going (7.6.4). */
export function showDepartures(game: Game, since: number): void {
  const gone: Card[] = [];
  for (const event of game.history.slice(since)) {
    if ((event.kind & (EventKind.defeated | EventKind.left)) === 0) continue;
    for (const self of gone) {
      const scope = scopeOf(game, self, self.controller, event);
      for (const ability of self.now.triggers) {
        if (ability.zone || (ability.events & event.kind) === 0 || !ability.matches(event, scope)) continue;
        if (game.waiting.some((other) => other.ability === ability && other.self === self && other.event === event))
          continue;
        const seat = ability.resolver?.(event, scope) ?? scope.seat;
        game.waiting.push({ ability, self, seat, event, bindings: undefined });
      }
    }
    if (event.kind === EventKind.left) gone.push(event.card);
  }
}

/** Defeats the cards of `defeated` events: units, upgrades, markers, resources or bases. Returns those that fell. */
export function defeat(game: Game, events: readonly GameEvent[], rule?: string): Card[] {
  const allowed: GameEvent[] = [];
  for (const event of events) if (isPresent(event.card) && propose(game, event)) allowed.push(event);
  const falling: Card[] = [];
  const departures: Departure[] = [];
  const falls: Fall[] = [];
  for (const event of allowed) {
    if (!isPresent(event.card)) continue;
    game.log?.(capitalized(describeDefeat(event.card)), rule);
    falling.push(event.card);
    departures.push(toDiscard(game, event));
    if (event.card.role === 'base') falls.push({ seat: event.card.controller, by: event.seat });
  }
  if (falls.length === 0) depart(game, departures);
  else {
    eliminate(game, falls);
    if (!game.result)
      depart(
        game,
        departures.filter(({ event }) => isPresent(event.card)),
      );
  }
  return falling;
}

function describeDefeat(card: Card): string {
  if (card.zone === 'resources') return `${possessive(card.controller)} resource ${named(card)} is defeated.`;
  return `${named(card)}${card.host ? ` on ${named(card.host)}` : ''} is defeated.`;
}

export function defeatBy(scope: Scope, cards: readonly Card[]): Card[] {
  const events = cards.map((card) => causedEvent(scope, EventKind.defeated, card));
  return defeat(scope.game, events);
}

/** It is a rule or a payment that defeats them, so no protection from abilities helps. */
export function defeatByRule(game: Game, seat: Seat, cards: readonly Card[], rule?: string): Card[] {
  const events = cards.map((card) => eventOf(game, EventKind.defeated, seat, card));
  return defeat(game, events, rule);
}

/** A unit that only counts as a leader has no base zone to go back to, so it can leave like any other (3.4.7). */
const isLeaderCard = (card: Card): boolean => card.definition.facts.type === 'leader';

/**
 * Sends cards in play elsewhere, as an event of the given kind. A leader is defeated instead (3.4.6).
 * Returns those that left.
 */
export function sendFromPlay(
  scope: Scope,
  cards: readonly Card[],
  kind: number,
  to: Destination,
  where: string,
): Card[] {
  const { game } = scope;
  const events = cards
    .filter(isInPlay)
    .map((card) => causedEvent(scope, kind, card))
    .filter((event) => propose(game, event));
  const leaders = events.map(({ card }) => card).filter(isLeaderCard);
  const leaving = events.filter(({ card }) => isInPlay(card) && !isLeaderCard(card));
  for (const { card } of leaving) game.log?.(`${named(card)} ${where}.`);
  depart(
    game,
    leaving.map((event) => ({ event, to })),
  );
  return [
    ...leaving.map(({ card }) => card),
    ...(leaders.length > 0 ? defeatByRule(game, scope.seat, leaders, '3.4.6') : []),
  ];
}

/** Takes units from play, or cards from a discard pile, under a guard (8.33). */
export function capture(scope: Scope, guard: Card, cards: readonly Card[]): Card[] {
  const { game } = scope;
  if (!isInPlay(guard)) return [];
  const under = (card: Card): void => {
    const captive = renew(game, card, 'captured', card.owner);
    captive.host = guard;
    guard.captured = [...guard.captured, captive];
  };
  const discarded = cards.filter((card) => isPresent(card) && card.zone === 'discard');
  const where = game.log ? `is captured by ${named(guard)}` : '';
  for (const card of discarded) {
    game.log?.(`${named(card)} ${where}.`);
    under(card);
  }
  const units = cards.filter((card) => isUnitInPlay(card) && card !== guard);
  return [...discarded, ...sendFromPlay(scope, units, EventKind.captured, under, where)];
}
