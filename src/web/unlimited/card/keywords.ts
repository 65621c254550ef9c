export const KEYWORDS: Readonly<Record<string, string>> = {
  Ambush: 'As it arrives, it may attack an enemy unit, even while exhausted.',
  Bounty: 'When it is defeated or captured, its opponent may collect the reward.',
  Coordinate: 'The ability works only while you have three or more units.',
  Exploit: 'As you play it, defeat up to that many of your units; each takes 2 off the cost.',
  Fortify: 'This upgrade goes on your base, not on a unit.',
  Grit: 'Each damage on it adds 1 to its power.',
  Hidden: 'Safe from attack during the phase in which it arrives.',
  Overwhelm: 'When it attacks a unit, damage left over hits that player’s base.',
  Piloting: 'For this cost it can instead be an upgrade on your Vehicle that has no Pilot.',
  Plot: 'When your leader deploys, you may play it from your resources; your top card replaces it.',
  Raid: 'It has that much more power while attacking.',
  Restore: 'Each time it attacks, your base heals that much.',
  Saboteur: 'It may attack past Sentinels, and breaks the defender’s Shields first.',
  Sentinel: 'Enemy units in its arena can attack nothing but Sentinels.',
  Shielded: 'It arrives with a Shield, which stops the next damage that it would take.',
  Smuggle: 'For this cost you may play it from your resources; your top card replaces it.',
  Support: 'As it arrives, another of your units may attack, borrowing its other abilities.',
};

/** The keywords that the texts mention, in that order, each with a line that explains it. */
export function explainKeywords(texts: readonly string[]): [keyword: string, explanation: string][] {
  // Neither the names of cards nor the Bounty Hunter trait are keywords.
  const words = texts.join(' ').replaceAll(/\[\[.*?\]\]|Bounty Hunter/g, '');
  const placeOf = ([keyword]: [string, string]): number => words.search(new RegExp(`\\b${keyword}\\b`));
  return Object.entries(KEYWORDS)
    .filter((entry) => placeOf(entry) >= 0)
    .sort((a, b) => placeOf(a) - placeOf(b));
}
