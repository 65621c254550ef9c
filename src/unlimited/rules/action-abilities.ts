/** Use an Action Ability (6.4). */
import type { Seat } from '../../core/rules.ts';
import { does } from '../../core/text.ts';
import type { ActionAbility } from './ability.ts';
import type { Card } from './card.ts';
import { spendUse, withinLimit } from './limits.ts';
import { named } from './naming.ts';
import { worksNow } from './refresh.ts';
import { insisting, scopeOf } from './scope.ts';
import type { Game } from './state.ts';

/** Using it changes the game even if its effect does nothing (6.4.0c, 7.2.4-5). */
const spendsSomething = (ability: ActionAbility): boolean =>
  ability.costs.length > 0 || ability.epic === true || ability.limit !== undefined;

export function canUse(game: Game, seat: Seat, card: Card, ability: ActionAbility): boolean {
  const entitled = ability.users === 'anyone' || (card.controller === seat) !== (ability.users === 'opponents');
  if (!entitled || !worksNow(ability, card) || (ability.epic && card.epicUsed)) return false;
  if (!withinLimit(game, ability, card, ability.limit)) return false;
  const scope = insisting(scopeOf(game, card, seat));
  for (const cost of ability.costs) if (!cost.can(scope)) return false;
  // Wasting the Epic Action that deploys is legal, but nobody means to.
  if (ability.deploys && ability.epic) return ability.effect.can(scope);
  return spendsSomething(ability) || ability.effect.can(scopeOf(game, card, seat));
}

export function performAbility(game: Game, seat: Seat, card: Card, ability: ActionAbility): void {
  const announced = !(ability.deploys && ability.epic);
  if (announced)
    game.log?.(`${does(seat, 'use')} ${card.role === 'base' ? `the ability of ${named(card)}` : named(card)}.`);
  const { depth } = game;
  if (announced) game.depth++;
  if (ability.epic) card.epicUsed = true;
  if (ability.limit) spendUse(game, ability, card, ability.limit);
  const scope = scopeOf(game, card, seat);
  for (const cost of ability.costs) cost.run(insisting(scope));
  if (!game.result) ability.effect.run(spendsSomething(ability) ? scope : insisting(scope));
  game.depth = depth;
}
