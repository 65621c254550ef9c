/** A card's facts against its row of the reference table. */
import type { Facts } from '../../src/unlimited/facts.ts';

export interface ReferenceCard {
  readonly id: string;
  readonly title: string;
  readonly type: string;
  readonly text?: string;
  readonly epicAction?: string;
  readonly unitText?: string;
  readonly pilotText?: string;
  readonly rulings?: readonly string[];
  readonly [field: string]: unknown;
}

/** Absent, false, zero and empty are all the same, and lists have no order. */
function normal(value: unknown): string {
  return Array.isArray(value) ? value.map(normal).sort().join(' ') : `${value || ''}`;
}

export function factDifferences(card: ReferenceCard, facts: Facts | undefined): string[] {
  if (!facts) return ['no facts'];
  const back = facts.back ?? facts;
  const lowered = (aspects: unknown): string => normal(aspects).toLowerCase();
  const plain = ['code', 'title', 'subtitle', 'unique', 'traits', 'arena', 'cost', 'power', 'hp'] as const;
  const pairs: (readonly [string, unknown, unknown])[] = [
    ...[...plain, 'upgradePower', 'upgradeHp', 'reprints'].map(
      (field) => [field, card[field], facts[field as keyof Facts]] as const,
    ),
    ['type', card.type, facts.token ? `token-${facts.type}`.replace('-marker', '') : facts.type],
    ['rarity', card.rarity ?? 'token', facts.rarity],
    ['aspects', lowered(card.aspects), lowered(facts.aspects)],
    ['printings', card.printings, [...facts.variants, ...facts.reprints]],
    ['textless', !(card.text || card.epicAction || card.unitText || card.pilotText), facts.textless],
    ['backTitle', card.backTitle ?? card.title, back.title],
    ['backSubtitle', card.backSubtitle ?? card.subtitle, back.subtitle],
    ['backTraits', card.backTraits ?? card.traits, back.traits],
    ['backAspects', lowered(card.backAspects ?? card.aspects), lowered(back.aspects)],
  ];
  return pairs
    .filter(([, printed, ours]) => normal(printed) !== normal(ours))
    .map(([field, printed, ours]) => `${field} is "${normal(ours)}" but should be "${normal(printed)}"`);
}
