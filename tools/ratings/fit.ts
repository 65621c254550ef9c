/**
 * From games to ratings. A game's outcome is taken for the sum of the two leaders, the two bases and the cards that each
 * side drew. A card is the sum of what the network's probes say, of the tags that it shares with cards of every set,
 * and of a part of its own. The outcomes decide how far to trust each, so a card that was seldom drawn leans on the rest.
 */
import { at } from '../../src/core/at.ts';
import { definitionOf } from '../../src/unlimited/cards/pool.ts';
import { factsOf } from '../../src/unlimited/decks/lookup.ts';
import { unmatchedAspects } from '../../src/unlimited/decks/statistics.ts';
import { BOOSTER_SETS, type BoosterSet } from '../../src/unlimited/limited/booster-sets.ts';
import { draftableIn, rarityIn, sheetsOf } from '../../src/unlimited/limited/boosters.ts';
import { RATINGS_VERSION, type Ratings } from '../../src/unlimited/limited/ratings.ts';
import { hasSynergy } from '../../src/unlimited/limited/synergy.ts';
import { tagsOf } from '../../src/unlimited/strategy/encoding/card-tags.ts';
import type { Evidence, PlayedSide } from './evidence.ts';
import { PROBES, type Probe } from './probes.ts';
import { type Feature, type Fit, fitRidge, type Sum } from './ridge.ts';

/** Standard deviations, in points: of an outcome, and of what is expected of each kind of weight before any game. */
const NOISE = 34;
const SPREAD = { own: 1.1, tag: 0.2, kind: 0.7, leader: 3, leaderTag: 0.5, base: 2 };
/** A set's older readings fade by this with each batch, since a newer network may have made the later ones. */
const FADING = 0.98;
/** A mean of few readings is pulled toward 0, as if there had been so many more that said nothing. */
const BLANK_READINGS = 3;
const KINDS_OF_READING = [...PROBES, 'opening'] as const;
const OPENING = KINDS_OF_READING.indexOf('opening');

type Reading = (which: Probe | 'opening') => number;

/** By card id, as `Readings`, with the network's opinion of a leader's or a base's openings after the probes. */
function readingsOf(evidence: readonly Evidence[]): (id: string) => Reading {
  const totals = new Map<string, number[]>();
  const add = (id: string, place: number, amount: number): void => {
    const sums = totals.get(id) ?? Array<number>(2 * (OPENING + 1)).fill(0);
    totals.set(id, sums);
    (sums[place] as number) += amount;
  };
  evidence.forEach(({ readings, games }, batch) => {
    const weight = FADING ** (evidence.length - 1 - batch);
    for (const [id, sums] of Object.entries(readings))
      for (const [place, sum] of sums.entries()) add(id, place, weight * sum);
    for (const { sides, opening } of games)
      for (const [seat, { leader, base }] of sides.entries())
        for (const id of [leader, base]) {
          add(id, 2 * OPENING, weight * (seat === 0 ? opening : -opening));
          add(id, 2 * OPENING + 1, weight);
        }
  });
  return (id) => (which) => {
    const [sum = 0, count = 0] = totals.get(id)?.slice(2 * KINDS_OF_READING.indexOf(which)) ?? [];
    return sum / (count + BLANK_READINGS);
  };
}

const one = (name: string, spread: number, mean = 0): Feature => ({ name, amount: 1, spread, mean });

/** Of a card, and of one penalty on it. */
function featuresOf(set: BoosterSet, id: string, reading: Reading): [Feature[], Feature[]] {
  const facts = factsOf(id);
  const { type, cost, arena, aspects } = facts;
  const definition = definitionOf(id);
  const tags = definition ? tagsOf(definition, definition.front) : [];
  const probed = (name: string, amount: number, mean: number): Feature => ({ name, amount, mean, spread: 0.3 });
  if (type === 'base') {
    const isRare = rarityIn(set, facts) !== 'common';
    return [
      isRare
        ? [one(id, SPREAD.base), one('rare base', SPREAD.base), probed('base opening', reading('opening'), 0.5)]
        : [],
      [],
    ];
  }
  if (type === 'leader') {
    const shared = [...tags, `${facts.rarity}`].map((tag) => one(`leader ${tag}`, SPREAD.leaderTag));
    return [[one(id, SPREAD.leader), ...shared, probed('leader opening', reading('opening'), 0.7)], []];
  }
  const kinds = [
    `${rarityIn(set, facts)}`,
    `${rarityIn(set, facts)} ${type}`,
    `${set} ${arena ?? type}`,
    `costing ${Math.min(cost, 8)}`,
    `${aspects.length} icons`,
  ];
  const card = [
    one(id, SPREAD.own),
    ...tags.map((tag) => one(`tag ${tag}`, SPREAD.tag)),
    ...kinds.map((kind) => one(kind, SPREAD.kind)),
    probed('held', reading('held'), 0.4),
    probed('on curve', reading('on curve'), 0.25),
    probed('swing', reading('swing'), 0.8),
  ];
  const penalty = [
    one('penalty', 1.5, -1),
    ...[set, type, `${Math.min(cost, 7)}`].map((kind) => one(`penalty ${kind}`, 0.5)),
    probed('held with penalty', reading('held with penalty') - reading('held'), 0.5),
  ];
  return [card, penalty];
}

function ratedIn(set: BoosterSet): string[] {
  const { leaders, bases } = sheetsOf(set);
  return [...draftableIn(set), ...leaders.special, ...bases.common];
}

const rounded = (value: number): number => Math.round(100 * value) / 100 || 0;

/** Cards are set against the mean of those that go in a deck, and leaders against the mean leader. */
function rowsOf(set: BoosterSet, fitted: (id: string) => [number, number]): Record<string, [number, number]> {
  const ids = ratedIn(set);
  const groupOf = (id: string): string => (['leader', 'base'].includes(factsOf(id).type) ? factsOf(id).type : 'card');
  const meanOf = (group: string): number => {
    const members = ids.filter((id) => groupOf(id) === group);
    return members.reduce((sum, id) => sum + fitted(id)[0], 0) / members.length;
  };
  const means: Record<string, number> = { leader: meanOf('leader'), card: meanOf('card') };
  return Object.fromEntries(
    ids.map((id) => {
      const [value, penalty] = fitted(id);
      // A higher price never helps.
      return [id, [rounded(value - (means[groupOf(id)] ?? 0)), rounded(Math.max(0, -penalty))]];
    }),
  );
}

export function fitRatings(evidence: readonly Evidence[]): { ratings: Ratings; weights: Fit['weights'] } {
  const parts: Feature[][] = [[one('starting', 5)], [one('synergy', 1, 0.5)]];
  const [STARTING, SYNERGY] = [0, 1];
  const places = new Map<string, number>();
  for (const set of BOOSTER_SETS) {
    const reading = readingsOf(evidence.filter((batch) => batch.set === set));
    for (const id of ratedIn(set)) {
      places.set(`${set} ${id}`, parts.length);
      parts.push(...featuresOf(set, id, reading(id)));
    }
  }
  const termsOf = (set: BoosterSet, { leader, base, drawn }: PlayedSide, sign: number): Sum => {
    const command = { leaders: [leader], base };
    const terms: [number, number][] = [];
    for (const id of [leader, base, ...drawn]) {
      const place = places.get(`${set} ${id}`);
      if (place === undefined) continue;
      terms.push([place, sign]);
      if (id === leader || id === base) continue;
      const icons = unmatchedAspects(factsOf(id), command).length;
      if (icons > 0) terms.push([place + 1, sign * icons]);
      if (hasSynergy(id, command)) terms.push([SYNERGY, sign]);
    }
    return terms;
  };
  const games = evidence.flatMap(({ set, games }) => games.map((game) => ({ set, ...game })));
  const observations = games.map(
    ({ set, sides }): Sum => [[STARTING, 1], ...termsOf(set, at(sides, 0), 1), ...termsOf(set, at(sides, 1), -1)],
  );
  const fit = fitRidge(
    parts,
    observations,
    games.map(({ outcome }) => outcome),
    NOISE,
  );
  const valueIn = (set: BoosterSet, id: string): [number, number] => {
    const place = places.get(`${set} ${id}`) ?? 0;
    return [fit.parts[place] ?? 0, fit.parts[place + 1] ?? 0];
  };
  const sets = Object.fromEntries(BOOSTER_SETS.map((set) => [set, rowsOf(set, (id) => valueIn(set, id))]));
  const synergy = rounded(fit.parts[SYNERGY] ?? 0);
  return {
    ratings: { format: 'stardeck-ratings', version: RATINGS_VERSION, games: games.length, synergy, sets },
    weights: fit.weights,
  };
}
