/** Trade, combat and authority. A Hydra team spends its members' pools as one, the spender's own first. */
import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import type { Player, State } from './state.ts';

export type Pool = 'trade' | 'combat';

export function spendable(state: State, player: Player, pool: Pool): number {
  if (state.seating.setup.format !== 'hydra') return pool === 'trade' ? player.trade : player.combat;
  return at(state.seating.sharing, player.seat).reduce((sum, seat) => sum + at(state.players, seat)[pool], 0);
}

export function spend(state: State, player: Player, pool: Pool, amount: number): void {
  let due = amount;
  for (const seat of at(state.seating.sharing, player.seat)) {
    const payer = at(state.players, seat);
    const paid = Math.min(due, payer[pool]);
    payer[pool] -= paid;
    due -= paid;
  }
}

export const authorityOf = (state: State, seat: Seat): number => at(state.authority, at(state.seating.head, seat));

export function addAuthority(state: State, seat: Seat, amount: number): void {
  state.authority[at(state.seating.head, seat)] = authorityOf(state, seat) + amount;
}
