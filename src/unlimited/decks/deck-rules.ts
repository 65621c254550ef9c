/** What a card's abilities say about building a deck and starting with it (3.2.1a), read from its definition. */
import { definitionOf } from '../cards/pool.ts';
import type { Facts } from '../facts.ts';
import { type Clause, profileOf } from '../profile.ts';
import type { SetupRule } from '../rules/ability.ts';
import { keywordNames } from '../rules/keywords.ts';

function clausesOf(id: string | undefined, op: string): Clause[] {
  const definition = definitionOf(id ?? '');
  return definition ? profileOf(definition.front).filter(({ does }) => does === op) : [];
}

const numberOf = (id: string | undefined, op: string): number => Number(clausesOf(id, op)[0]?.amounts[0] ?? 0);

export const leastCardsChange = (base: string | undefined): number => numberOf(base, 'deckMinimum');

/** 0 for a card that has none. */
export const ownCopyLimit = (id: string): number => numberOf(id, 'copyLimit');

export const setupRuleOf = (base: string | undefined): SetupRule | undefined =>
  definitionOf(base ?? '')?.front.printed.abilities.find((ability) => ability.kind === 'setup');

/** The filters of a profile that a card passes by what is printed on it. */
function printedOn({ id, traits, aspects }: Facts): string[] {
  const keywords = keywordNames(definitionOf(id)?.front.printed.keywords ?? 0);
  return [...traits, ...aspects, ...keywords.flatMap((name) => ['withKeyword', `withKeyword:${name}`])];
}

/** Whether the card never pays an aspect penalty under this leader. A waiver with a condition or a cost is not counted. */
export function waivesPenalty(leader: string, facts: Facts): boolean {
  return clausesOf(leader, 'ignoringPenalty').some(({ when, conditions, details, limit, to }) => {
    if (when[0] !== 'constant' || conditions.length + details.length > 0 || limit || !to) return false;
    const printed = printedOn(facts);
    const passes = (filter: string): boolean =>
      filter.startsWith('not:') ? !printed.includes(filter.slice('not:'.length)) : printed.includes(filter);
    return (to.kind === 'card' || to.kind === facts.type) && to.bounds.length === 0 && to.filters.every(passes);
  });
}
