/** Cards in play that answer what their owner does. They do so only in that player's turn. */
import type { Occasion } from '../card.ts';
import { type Context, contextFor, named, outcome, withGains } from './context.ts';
import { isOwnTurn } from './seating.ts';
import type { InPlay } from './state.ts';

export function announce({ state, host, player }: Context, occasion: Occasion): void {
  for (let i = 0; i < player.inPlay.length; i++) {
    const { face } = player.inPlay[i] as InPlay;
    const { trigger } = face;
    if (trigger === undefined || trigger.on !== occasion || !isOwnTurn(state, player)) continue;
    if (trigger.effect.plain) host.log?.(outcome(withGains(named(face), trigger.effect)));
    trigger.effect.run(contextFor(state, host, player, face));
  }
}

/** To be called after a player has gained authority. */
export function noteAuthority(context: Context, amount: number): void {
  const { state, player } = context;
  if (!isOwnTurn(state, player)) return;
  player.tally.authorityGained += amount;
  if (player.tally.authorityGained === amount) announce(context, 'first authority');
}
