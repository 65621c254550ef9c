/** What missions ask for. */
import { type Card, EACH_FACTION, type Factions, factionNames, type Yields } from '../card.ts';
import { baseFactions } from '../rules/allies.ts';
import type { InPlay, Player } from '../rules/state.ts';
import type { Goal } from '../special-cards.ts';

const isShip = (card: Card): boolean => card.type === 'ship';
const isBase = (card: Card): boolean => card.isBase;
const isShipOrBase = (card: Card): boolean => isShip(card) || card.isBase;
const isOutpost = (card: Card): boolean => card.type === 'outpost';

const sizeOf = (factions: Factions): number => factionNames(factions).length;
const share = (amount: number, enough: number): number => Math.min(1, amount / enough);

/** How many of the items there are of each faction, the most first. */
const byFaction = (items: readonly { readonly factions: Factions }[]): number[] =>
  EACH_FACTION.map((faction) => items.filter(({ factions }) => factions & faction).length).sort((a, b) => b - a);

/** How near the items come to `enough` of each of so many factions. */
const spread = (items: readonly Card[], factions: number, enough: number): number =>
  byFaction(items)
    .slice(0, factions)
    .reduce((sum, count) => sum + share(count, enough) / factions, 0);

/** The most different factions that the items can stand for, one each. */
function mostDifferent(items: readonly Factions[]): number {
  let covered = new Set([0]);
  for (const item of items) {
    if (item) covered = new Set([...covered].flatMap((some) => EACH_FACTION.map((faction) => some | (faction & item))));
  }
  return Math.max(...[...covered].map(sizeOf));
}

const inPlayThat = ({ inPlay }: Player, fits: (card: Card) => boolean): InPlay[] =>
  inPlay.filter(({ card }) => fits(card));

function total(owned: readonly Card[], kind: keyof Yields): number {
  let sum = 0;
  for (const { onArrival, abilities } of owned) {
    sum += onArrival?.yields[kind] ?? 0;
    for (const { effect } of abilities) sum += (effect.yields[kind] ?? 0) / 2;
  }
  return sum;
}

export const alliesOfFactions = (steps: number): Goal => ({
  text: `in one turn, use ally abilities of ${steps} factions`,
  steps,
  progress({ tally }) {
    const used: Factions[] = [];
    for (let use = tally.allyUses; use; use = use.earlier) used.push(use.ability.factions);
    return mostDifferent(used);
  },
  readiness: (owned) =>
    spread(
      owned.filter((card) => card.allyAbilities),
      steps,
      4,
    ),
});

export const shipsPlayed = (steps: number): Goal => ({
  text: `in one turn, play ${steps} ships`,
  steps,
  progress: ({ tally }) => tally.played.filter(isShip).length,
  readiness: (owned) => share(total(owned, 'draws'), steps - 1),
});

export const shipsOfFactions = (steps: number): Goal => ({
  text: `in one turn, play ${steps} ships, each of a different faction`,
  steps,
  progress: ({ tally }) =>
    mostDifferent([...tally.played.filter(isShip).map(({ factions }) => factions), ...tally.pickedFactions]),
  readiness: (owned) => spread(owned.filter(isShip), steps, 2),
});

const sharing = (noun: string, fits: (card: Card) => boolean, steps: number, enough: number): Goal => ({
  text: `have ${steps} ${noun} of one faction in play`,
  steps,
  progress: (player) => byFaction(inPlayThat(player, fits))[0] ?? 0,
  readiness: (owned) => spread(owned.filter(fits), 1, enough),
});

export const basesOfAFaction = (steps: number): Goal => sharing('bases', isBase, steps, steps + 1);
export const cardsOfAFaction = (steps: number): Goal => sharing('ships or bases', isShipOrBase, steps, 2 * steps + 1);

export const basesOfFactions = (steps: number): Goal => ({
  text: `have bases of ${steps} factions in play`,
  steps,
  progress: (player) => sizeOf(baseFactions(player)),
  readiness: (owned) => spread(owned.filter(isBase), steps, 1.5),
});

export const outpostsInPlay = (steps: number): Goal => ({
  text: `have ${steps} outposts in play`,
  steps,
  progress: (player) => inPlayThat(player, isOutpost).length,
  readiness: (owned) => share(owned.filter(isOutpost).length, steps + 1),
});

export const shipBesideBase = (faction: Factions): Goal => ({
  text: `play a ${factionNames(faction).join('')} ship while you have a ${factionNames(faction).join('')} base in play`,
  steps: 2,
  progress: (player) => (player.tally.escorted & faction ? 2 : Math.sign(baseFactions(player) & faction)),
  readiness(owned) {
    const members = owned.filter((card) => card.factions & faction);
    return 0.6 * share(members.filter(isBase).length, 1.5) + 0.4 * share(members.filter(isShip).length, 3);
  },
});

export const gainInOneTurn = (trade: number, combat: number, authority: number): Goal => ({
  text: `in one turn, gain ${trade} trade, ${combat} combat and ${authority} authority`,
  steps: 3,
  progress: (player) =>
    Number(player.trade + player.tally.tradeSpent >= trade) +
    Number(player.combat + player.tally.combatSpent >= combat) +
    Number(player.tally.authorityGained >= authority),
  readiness: (owned) =>
    (share(total(owned, 'combat'), 4 * combat) + share(total(owned, 'authority'), 4 * authority)) / 2,
});
