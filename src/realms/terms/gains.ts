/** Trade, combat, authority and allies. */
import { does } from '../../core/text.ts';
import { type Effect, type Factions, factionNames } from '../card.ts';
import { unlockAllies } from '../rules/allies.ts';
import { type Context, outcome } from '../rules/context.ts';
import { addAuthority } from '../rules/pools.ts';
import type { Amount } from './amounts.ts';
import { effect, NO_GAINS } from './effect.ts';

export function trade(amount: number): Effect {
  const run = ({ player }: Context): number => {
    player.trade += amount;
    return 0;
  };
  return effect(`+${amount} trade`, run, { gains: { ...NO_GAINS, trade: amount }, plain: true });
}

export function combat(amount: number): Effect {
  const run = ({ player }: Context): number => {
    player.combat += amount;
    return 0;
  };
  return effect(`+${amount} combat`, run, { gains: { ...NO_GAINS, combat: amount }, plain: true });
}

export function authority(amount: number): Effect {
  const run = ({ state, player }: Context): number => {
    addAuthority(state, player.seat, amount);
    return 0;
  };
  return effect(`+${amount} authority`, run, { gains: { ...NO_GAINS, authority: amount }, plain: true });
}

function addCombat({ host, player }: Context, amount: number): number {
  player.combat += amount;
  host.log?.(outcome(`${does(player.seat, 'get')} +${amount} combat`));
  return 0;
}

export const combatPer = (each: number, amount: Amount): Effect =>
  effect(`+${each} combat for each ${amount.noun}`, (context) => addCombat(context, each * amount.count(context)), {
    grows: true,
    yields: { combat: 2 * each },
  });

/** Follows a scrap. */
export const combatForItsCost = effect(
  'gain combat equal to its cost',
  (context) => (context.scrapped ? addCombat(context, context.scrapped.cost) : 0),
  { yields: { combat: 2 } },
);

export function gainAlly(faction: Factions): Effect {
  return effect(
    `gain a ${factionNames(faction).join('')} ally this turn`,
    ({ player }) => {
      player.tally.heroAllies = [...player.tally.heroAllies, faction];
      unlockAllies(player);
      return 0;
    },
    { yields: { allies: 1 } },
  );
}
