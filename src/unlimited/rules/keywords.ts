import { bitsOf } from './bits.ts';

/** A card's keywords are one bit each (7.5). */
export const KEYWORD_NAMES = [
  'Ambush',
  'Grit',
  'Overwhelm',
  'Raid',
  'Restore',
  'Saboteur',
  'Sentinel',
  'Shielded',
  'Bounty',
  'Smuggle',
  'Coordinate',
  'Exploit',
  'Piloting',
  'Hidden',
  'Plot',
  'Support',
  'Fortify',
] as const;

export type KeywordName = (typeof KEYWORD_NAMES)[number];

export const Keyword = bitsOf(...KEYWORD_NAMES);

export const keywordNames = (bits: number): KeywordName[] => KEYWORD_NAMES.filter((_, i) => bits & (1 << i));

/** The rulebook numbers them in the order above, from 7.5.5. */
export const keywordRule = (bit: number): string | undefined => (bit ? `7.5.${5 + Math.log2(bit)}` : undefined);

/** "Sentinel", "Raid 2". */
export function keywordLabels(card: { keywords: number; raid: number; restore: number; exploit: number }): string[] {
  if (card.keywords === 0) return [];
  const amounts: Partial<Record<KeywordName, number>> = {
    Raid: card.raid,
    Restore: card.restore,
    Exploit: card.exploit,
  };
  return keywordNames(card.keywords).map((name) => (amounts[name] ? `${name} ${amounts[name]}` : name));
}
