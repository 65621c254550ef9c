/** How a player's cards suit their secret missions. */
import type { Card } from '../card.ts';
import { ownedBy, type Player } from '../rules/state.ts';

/** For each mission left, from 0 to 1. */
export const readinessFor = ({ missions }: Player, owned: readonly Card[]): number[] =>
  missions.map(({ goal }) => goal?.readiness(owned) ?? 0);

const sum = (shares: readonly number[]): number => shares.reduce((total, share) => total + share, 0);

/** How much readier getting the card would make the player, over all their missions. */
export function helpFrom(card: Card, player: Player): number {
  if (player.missions.length === 0) return 0;
  const owned = ownedBy(player);
  return sum(readinessFor(player, [...owned, card])) - sum(readinessFor(player, owned));
}
