/** Trade, combat and authority. A Hydra team, like the players of a challenge, spends its members' pools as one, the spender's own first. */
import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import type { Player, State } from './state.ts';

export type Pool = 'trade' | 'combat';

export function spendable(state: State, player: Player, pool: Pool): number {
  if (!state.seating.pooled) return pool === 'trade' ? player.trade : player.combat;
  return at(state.seating.pooling, player.seat).reduce((sum, seat) => sum + at(state.players, seat)[pool], 0);
}

function drain(player: Player, pool: Pool, amount: number): void {
  if (pool === 'trade') {
    player.trade -= amount;
    player.tally.tradeSpent += amount;
  } else {
    player.combat -= amount;
    player.tally.combatSpent += amount;
  }
}

export function spend(state: State, player: Player, pool: Pool, amount: number): void {
  drain(player, pool, amount);
  if (player.trade >= 0 && player.combat >= 0) return;
  for (const seat of at(state.seating.pooling, player.seat).slice(1)) {
    const teammate = at(state.players, seat);
    const lent = Math.min(-player[pool], teammate[pool]);
    drain(teammate, pool, lent);
    drain(player, pool, -lent);
  }
}

export const authorityOf = (state: State, seat: Seat): number =>
  state.authority[state.seating.head[seat] as Seat] as number;

export function addAuthority(state: State, seat: Seat, amount: number): void {
  state.authority[state.seating.head[seat] as Seat] = authorityOf(state, seat) + amount;
}
