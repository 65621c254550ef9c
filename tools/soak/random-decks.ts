/** Decks for testing: mostly within their aspects, so that their cards can be paid for, but with no regard to sense. */

import { at } from '../../src/core/at.ts';
import { InputError } from '../../src/core/input-error.ts';
import type { Random } from '../../src/core/random.ts';
import type { Aspect, Facts } from '../../src/unlimited/facts.ts';
import { without } from '../../src/unlimited/rules/card.ts';
import type { Deck } from '../../src/unlimited/setup.ts';

const DECK_SIZE = 40;
/** A card outside the deck's aspects is taken one time in this many. */
const OFF_ASPECT = 20;

const pick = <T>(items: readonly T[], random: Random): T => at(items, random.below(items.length));
const isCovered = ({ aspects }: Facts, icons: readonly Aspect[]): boolean =>
  aspects.every((aspect) => icons.includes(aspect));

/** Half of the decks lean to their leader's set, whose cards are made to work together. */
export function deckMaker(
  pool: readonly Facts[],
  spareBases: readonly Facts[],
): (random: Random, leaders?: 1 | 2) => Deck {
  const leaders = pool.filter(({ type }) => type === 'leader');
  const ownBases = pool.filter(({ type }) => type === 'base');
  const bases = ownBases.length > 0 ? ownBases : spareBases;
  const others = pool.filter(({ type }) => type !== 'leader' && type !== 'base');
  if (leaders.length === 0 || others.length === 0) throw new InputError('These sets have too few playable cards.');
  const bySet = new Map(leaders.map(({ set }) => [set, others.filter((card) => card.set === set)]));
  return (random, count = 1) => {
    const [leader, base] = [pick(leaders, random), pick(bases, random)];
    const second = count === 2 ? pick(without(leaders, leader), random) : undefined;
    const icons = [...leader.aspects, ...(second?.aspects ?? []), ...base.aspects];
    const ownSet = random.below(2) === 0 ? (bySet.get(leader.set) ?? []) : [];
    const cards: string[] = [];
    while (cards.length < DECK_SIZE) {
      const card = pick(ownSet.length > 0 && random.below(5) > 0 ? ownSet : others, random);
      if (!isCovered(card, icons) && random.below(OFF_ASPECT) > 0) continue;
      for (let copies = 1 + random.below(3); copies > 0; copies--) cards.push(card.id);
    }
    return { leader: leader.id, ...(second && { secondLeader: second.id }), base: base.id, cards };
  };
}
