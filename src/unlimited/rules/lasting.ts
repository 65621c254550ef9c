/** Lasting and delayed effects (7.7.3-4): a modifier or an ability that is in force for a time, with what it refers to. */

import type { Seat } from '../../core/rules.ts';
import type { Ability, Modifier } from './ability.ts';
import type { Attack } from './attack.ts';
import { type Card, isInPlay, isPresent } from './card.ts';
import type { GameEvent } from './events.ts';
import { Facet } from './facets.ts';
import { type Binding, type Scope, scopeOf } from './scope.ts';
import type { Game } from './state.ts';

/** `source` is while its card stays in play; `readyStep` until cards have next been readied in a regroup phase. */
export type Until = 'attack' | 'action' | 'phase' | 'round' | 'readyStep' | 'source' | 'game';

export interface Lasting {
  readonly term: Modifier | Ability;
  /** The card that a modifier changes or a permission is for. */
  readonly target: Card | undefined;
  readonly self: Card;
  readonly seat: Seat;
  readonly bindings: Binding | undefined;
  readonly fixed: readonly number[] | undefined;
  readonly until: Until;
  readonly attack: Attack | undefined;
  /** For "the next time": how many more times it applies. */
  left: number | undefined;
}

/** Nothing, if it would be over at once or could not take hold. */
export function lastingOf(scope: Scope, term: Modifier | Ability, until: Until, target?: Card): Lasting | undefined {
  const { game, self, seat, bindings } = scope;
  if ((until === 'source' && !isInPlay(self)) || (until === 'attack' && !game.attack)) return undefined;
  const granted = term.kind === 'modifier' ? term.grants : undefined;
  if (granted && target?.now.losses.some((loses) => loses(granted))) return undefined;
  const fixed = term.kind === 'modifier' ? term.fix?.(scope) : undefined;
  const attack = until === 'attack' ? game.attack : undefined;
  return { term, target, self, seat, bindings, fixed, until, attack, left: undefined };
}

export function addLasting(scope: Scope, term: Modifier | Ability, until: Until, target?: Card, left?: number): void {
  const effect = lastingOf(scope, term, until, target);
  if (!effect) return;
  effect.left = left;
  scope.game.lasting.push(effect);
  scope.game.changed |= Facet.cards;
}

export function lastingScope(game: Game, effect: Lasting, event?: GameEvent): Scope {
  return scopeOf(game, effect.self, effect.seat, event, effect.bindings);
}

export function spendLasting(game: Game, effect: Lasting): void {
  if (effect.left !== undefined && --effect.left === 0) expire(game, (other) => other === effect);
}

export function expire(game: Game, ends: (effect: Lasting) => boolean): void {
  if (!game.lasting.some(ends)) return;
  game.lasting = game.lasting.filter((effect) => !ends(effect));
  game.changed |= Facet.cards;
}

export function hasLapsed(effect: Lasting): boolean {
  return (
    (effect.target !== undefined && !isPresent(effect.target)) || (effect.until === 'source' && !isInPlay(effect.self))
  );
}
