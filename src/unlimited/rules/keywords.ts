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

export const Keyword = Object.fromEntries(KEYWORD_NAMES.map((name, i) => [name, 1 << i])) as Readonly<
  Record<KeywordName, number>
>;

export const keywordNames = (bits: number): KeywordName[] => KEYWORD_NAMES.filter((name) => bits & Keyword[name]);

/** "Sentinel", "Raid 2". */
export function keywordLabels(card: { keywords: number; raid: number; restore: number; exploit: number }): string[] {
  const amounts: Partial<Record<KeywordName, number>> = {
    Raid: card.raid,
    Restore: card.restore,
    Exploit: card.exploit,
  };
  return keywordNames(card.keywords).map((name) => (amounts[name] ? `${name} ${amounts[name]}` : name));
}
