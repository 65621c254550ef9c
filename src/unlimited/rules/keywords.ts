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
