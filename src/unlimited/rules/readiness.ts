/** Readying and exhausting cards (1.5.4). Each returns whether it changed anything. */

import { type Card, hasFlag, isInPlay } from './card.ts';
import { causedEvent, EventKind } from './events.ts';
import { Facet } from './facets.ts';
import { Flag } from './flags.ts';
import { named } from './naming.ts';
import { propose } from './replacements.ts';
import type { Scope } from './scope.ts';
import type { Game } from './state.ts';
import { emit } from './triggers.ts';

export const canExhaust = (card: Card): boolean =>
  !card.exhausted && isInPlay(card) && (card.role === 'unit' || card.role === 'leader');
export const canReady = (card: Card): boolean => card.exhausted && isInPlay(card) && !hasFlag(card, Flag.cantReady);

export function setExhausted(game: Game, card: Card, exhausted: boolean): void {
  card.exhausted = exhausted;
  game.changed |= Facet.readiness;
}

export function exhaust(scope: Scope, card: Card): boolean {
  if (!canExhaust(card) || !propose(scope.game, causedEvent(scope, EventKind.exhausted, card))) return false;
  setExhausted(scope.game, card, true);
  if (!(scope.insist && card === scope.self)) scope.game.log?.(`${named(card)} is exhausted.`);
  return true;
}

export function ready(scope: Scope, card: Card): boolean {
  if (!canReady(card)) return false;
  setExhausted(scope.game, card, false);
  scope.game.log?.(`${named(card)} is readied.`);
  emit(scope.game, causedEvent(scope, EventKind.readied, card));
  return true;
}
