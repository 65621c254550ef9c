/** "Only once each round" and the like. A card that has moved is a new copy with fresh limits (8.5.4), and each controller has their own. */
import type { Ability, Limit } from './ability.ts';
import { type Card, without } from './card.ts';
import type { Game, Use } from './state.ts';

/** Two upgrades give an ability twice, each with a limit of its own (3.6.9). */
const copiesOf = (ability: Ability, { now }: Card): number =>
  now.abilities.filter((one) => one === ability).length || 1;

export function withinLimit(game: Game, ability: Ability, card: Card, limit: Limit | undefined): boolean {
  if (!limit) return true;
  let times = 0;
  for (const use of game.uses)
    if (use.ability === ability && use.card === card && use.seat === card.controller) times++;
  return times < limit.times || times < limit.times * copiesOf(ability, card);
}

export function spendUse(game: Game, ability: Ability, card: Card, limit: Limit): Use {
  const use = { ability, card, seat: card.controller, period: limit.period };
  game.uses.push(use);
  return use;
}

export function refundUse(game: Game, use: Use): void {
  game.uses = without(game.uses, use);
}
