/** Damage and healing (1.9). Callers settle the game afterwards. */

import type { Seat } from '../../core/rules.ts';
import { adjusted, adjustmentBy } from './adjustments.ts';
import { type Card, hasFlag, hasKeyword, isInPlay, remainingHp } from './card.ts';
import { causedEvent, EventKind, type GameEvent, Tag } from './events.ts';
import { Facet } from './facets.ts';
import { Flag } from './flags.ts';
import { Keyword } from './keywords.ts';
import { named } from './naming.ts';
import { askDivision } from './questions.ts';
import { propose } from './replacements.ts';
import { actingAs, type Scope } from './scope.ts';
import { type Game, sideOf } from './state.ts';
import { emit } from './triggers.ts';

export const canTakeDamage = (card: Card): boolean => isInPlay(card) && (card.role === 'unit' || card.role === 'base');

/** Passes proposed damage through prevention. Returns whether any is left. */
export function proposeDamage(game: Game, hit: GameEvent): boolean {
  if (hit.amount <= 0 || !canTakeDamage(hit.card)) return false;
  if (hit.source && hasFlag(hit.source, Flag.damageUnpreventable)) hit.tags |= Tag.unpreventable;
  return propose(game, hit) && canTakeDamage(hit.card);
}

function addDamage(game: Game, card: Card, amount: number): void {
  card.damage += amount;
  game.changed |= hasKeyword(card, Keyword.Grit) ? Facet.cards : Facet.damage;
}

const KINDS = [
  [Tag.indirect, 'indirect ', '8.35'],
  [Tag.overwhelm, 'Overwhelm ', '7.5.7'],
  [Tag.combat, '', '6.3'],
] as const;

/** Lands damage that has been proposed, all at once. */
export function landDamage(game: Game, hits: readonly GameEvent[]): void {
  for (const { card, amount, tags } of hits) {
    addDamage(game, card, amount);
    if (!game.log) continue;
    const [, kind = '', rule] = KINDS.find(([tag]) => tags & tag) ?? [];
    game.log(`${amount} ${kind}damage to ${named(card)} (${remainingHp(card)} left).`, rule);
  }
  let first = Tag.first;
  for (const hit of hits) {
    hit.tags |= first | (hit.card.damage >= hit.card.hp ? Tag.lethal : 0);
    first = 0;
    emit(game, hit);
  }
}

const protects = ({ card }: GameEvent): number => Number((card.now.replaces & EventKind.damaged) !== 0);

/** Those that can replace damage come last: a Shield that they spend is still there, and a unit given up is hit (7.7.5d). */
export const inOrderOfProposal = (hits: readonly GameEvent[]): readonly GameEvent[] =>
  hits.length > 1 && hits.some(protects) ? hits.toSorted((a, b) => protects(a) - protects(b)) : hits;

/** Returns the hits that were really dealt. */
export function dealDamage(game: Game, hits: readonly GameEvent[]): GameEvent[] {
  const dealt = inOrderOfProposal(hits).filter((hit) => proposeDamage(game, hit));
  landDamage(game, dealt);
  return dealt;
}

/** The victim divides it among their units and base, and it cannot be prevented (8.35). */
export function dealIndirectDamage(scope: Scope, victim: Seat, points: number): GameEvent[] {
  const { game, seat, self } = scope;
  const amount = victim === seat ? points : adjusted(game, 'indirectDamage', seat, points);
  const side = sideOf(game, victim);
  const dealerAssigns = adjusted(game, 'assignsIndirect', seat, adjustmentBy(self, 'assignsOwnIndirect')) > 0;
  const assigner = dealerAssigns ? scope : actingAs(scope, victim);
  const shares = askDivision(assigner, `assign ${amount} indirect damage`, -1, [...side.units, side.base], {
    least: amount,
    most: amount,
    room: (card) => (card.role === 'base' ? amount : remainingHp(card)),
  });
  const hits: GameEvent[] = [];
  for (const [card, share] of shares)
    hits.push(causedEvent(scope, EventKind.damaged, card, share, Tag.indirect | Tag.unpreventable));
  return dealDamage(game, hits);
}

export const canBeHealed = (card: Card): boolean =>
  card.damage > 0 && isInPlay(card) && !hasFlag(card, Flag.cantBeHealed);

/** Returns how much was really healed. */
export function heal(scope: Scope, card: Card, most: number): number {
  const amount = canBeHealed(card) ? Math.min(most, card.damage) : 0;
  if (amount <= 0) return 0;
  addDamage(scope.game, card, -amount);
  scope.game.log?.(`${amount} damage healed from ${named(card)} (${remainingHp(card)} left).`);
  emit(scope.game, causedEvent(scope, EventKind.healed, card, amount));
  return amount;
}
