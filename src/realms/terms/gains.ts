/** Trade, combat, authority and allies. */
import { does, listed } from '../../core/text.ts';
import { EACH_FACTION, type Effect, EVERY_FACTION, type Factions, factionNames } from '../card.ts';
import { unlockAllies } from '../rules/allies.ts';
import { type Context, outcome } from '../rules/context.ts';
import { askFaction } from '../rules/play.ts';
import { addAuthority } from '../rules/pools.ts';
import { noteAuthority } from '../rules/triggers.ts';
import type { Amount } from './amounts.ts';
import { effect, either, NO_GAINS } from './effect.ts';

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
  const run = (context: Context): number => {
    addAuthority(context.state, context.player.seat, amount);
    noteAuthority(context, amount);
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

/** `count` allies of each of the factions. */
export function gainAlly(factions: Factions, count = 1): Effect {
  const allies = EACH_FACTION.flatMap((faction) => (faction & factions ? Array<Factions>(count).fill(faction) : []));
  const each = factionNames(factions).map((name) => `a ${name} ally`);
  const what =
    factions === EVERY_FACTION ? `${count === 1 ? 'an ally' : `${count} allies`} of each faction` : listed(each);
  return effect(
    `gain ${what} this turn`,
    ({ player }) => {
      player.tally.heroAllies = [...player.tally.heroAllies, ...allies];
      unlockAllies(player);
      return 0;
    },
    { yields: { allies: allies.length } },
  );
}

export const countAFaction = effect(
  'choose a faction. This turn you count one more card of it as in play',
  (context) => {
    const { host, player } = context;
    const faction = askFaction(context, 'choose a faction of which to count one more card');
    player.tally.phantoms = [...player.tally.phantoms, faction];
    host.log?.(outcome(`${does(player.seat, 'count')} one more ${factionNames(faction).join('')} card as in play`));
    unlockAllies(player);
    return 0;
  },
  { yields: { allies: 1 } },
);

export const oneMoreThan = (first: Effect): Effect =>
  effect(
    `${first.text}, then gain trade **or** combat, 1 more than their number`,
    (context) => {
      const amount = first.run(context) + 1;
      return either(trade(amount), combat(amount)).run(context);
    },
    { yields: { ...first.yields, trade: 1, combat: 1 } },
  );
