/** What a card gives in a turn, so that a bot can size up a card that it has never met. */
import type { KnownCard } from '../../core/encoding.ts';
import { type Ability, type Card, factionNames, YIELDS, type Yields } from '../card.ts';
import { ALL_CARDS } from '../cards/catalogue.ts';

/** Pairs of an index of `YIELDS` and an amount. Most cards have one or two. */
export type Amounts = readonly number[];

export interface Profile extends KnownCard {
  /** In the vocabulary. */
  readonly place: number;
  readonly primary: Amounts;
  readonly ally: Amounts;
  readonly scrap: Amounts;
  /** A bit for each faction that unlocks its ally abilities. */
  readonly needs: number;
}

const STEPS = [1, 2, 3, 4, 5, 7];

const amountsOf = (all: readonly Yields[]): Amounts =>
  YIELDS.flatMap((kind, index) => {
    const amount = all.reduce((sum, yields) => sum + (yields[kind] ?? 0), 0);
    return amount > 0 ? [index, amount] : [];
  });

/** A tag for each step that the amount reaches, so that near amounts have most of their tags in common. */
const reached = (name: string, amount: number): string[] =>
  STEPS.filter((step) => amount > step - 0.5).map((step) => `${name} ${step}`);

const tagsFor = (when: string, amounts: Amounts): string[] =>
  amounts.flatMap((kind, i) => (i % 2 === 0 ? reached(`${when} ${YIELDS[kind]}`, amounts[i + 1] ?? 0) : []));

const roleOf = ({ kind, effect }: Ability): Ability['kind'] => (effect.scrapsItself ? 'scrap' : kind);

const halved = (yields: Yields): Yields => Object.fromEntries(YIELDS.map((kind) => [kind, (yields[kind] ?? 0) / 2]));

/** What takes trade, or a set of shards, is not had every time. */
function usualYields({ kind, effect }: Ability): Yields {
  if (kind === 'splinter') return halved(halved(effect.yields));
  return effect.price > 0 ? halved(effect.yields) : effect.yields;
}

const traitsOf = (card: Card): string[] =>
  Object.entries({
    'cheaper with its faction': card.discountPer,
    docks: card.docksWith,
    token: card.token,
    'scraps itself with an ally': card.abilities.some(({ effect }) => effect.scrapsItself),
    'needs something first': card.abilities.some(({ effect }) => effect.needs),
  }).flatMap(([trait, has]) => (has ? trait : []));

function readProfile(card: Card, place: number): Profile {
  const used = (...kinds: Ability['kind'][]): Yields[] =>
    card.abilities.filter((ability) => kinds.includes(roleOf(ability))).map(usualYields);
  const passive = {
    combat: card.combatEachTurn + 2 * card.shipCombat,
    authority: card.shield,
    allies: Math.sign(card.allyOf),
  };
  const arrival = card.onArrival && card.type === 'ship' ? [card.onArrival.yields] : [];
  const primary = amountsOf([...arrival, passive, card.trigger?.effect.yields ?? {}, ...used('primary', 'splinter')]);
  const [ally, scrap] = [amountsOf(used('ally', 'double-ally')), amountsOf(used('scrap'))];
  return {
    name: card.id,
    place,
    primary,
    ally,
    scrap,
    needs: card.abilities.reduce((bits, { factions }) => bits | factions, 0),
    tags: () => [
      card.type,
      ...factionNames(card.factions),
      ...reached('cost', card.cost),
      ...reached('defense', card.defense),
      ...traitsOf(card),
      ...reached('takes trade', card.abilities[0]?.effect.price ?? 0),
      ...tagsFor('gives', primary),
      ...tagsFor('with an ally', ally),
      ...tagsFor('if scrapped', scrap),
    ],
  };
}

export const profiles: readonly Profile[] = ALL_CARDS.map(readProfile);

const byId = new Map(profiles.map((profile) => [profile.name, profile]));
const byNumber: Profile[] = [];

export function profileOf(card: Card): Profile {
  byNumber[card.number] ??= byId.get(card.id) as Profile;
  return byNumber[card.number] as Profile;
}
