/** Whether a deck may be played in a format on a day, and every reason why not. */
import { counted } from '../../core/text.ts';
import { type Facts, fullName, type SetCode } from '../facts.ts';
import { type Day, dayInWords, today } from './days.ts';
import { countOf, type DeckList, LARGEST_DECK, type Pile, sizeOf } from './deck-list.ts';
import { leastCardsChange, ownCopyLimit } from './deck-rules.ts';
import { FORMATS, type FormatId } from './formats.ts';
import { factsOf, nameOf, setOfCode } from './lookup.ts';
import { SET_RECORDS } from './sets.ts';

export interface Breach {
  readonly rule: 'leader' | 'base' | 'size' | 'sideboard' | 'type' | 'copies' | 'unreleased' | 'rotated' | 'suspended';
  readonly message: string;
  /** The id of the card at fault. */
  readonly card?: string;
}

export function leastCards(base: string | undefined, format: FormatId): number {
  const change = leastCardsChange(base);
  // Open is there to let a deck be played, so nothing raises its minimum.
  return FORMATS[format].leastCards + (format === 'open' ? Math.min(change, 0) : change);
}

const mostCopies = (id: string, format: FormatId): number => Math.max(FORMATS[format].mostCopies, ownCopyLimit(id));

/** Why the card is not in the format's pool on that day, if it is not. Any printing in the pool will do. */
export function poolBreach(facts: Facts, format: FormatId, day: Day): Breach | undefined {
  const { name, pool, suspensions } = FORMATS[format];
  if (pool === 'any') return undefined;
  const breach = (rule: Breach['rule'], complaint: string): Breach => ({
    rule,
    card: facts.id,
    message: `${fullName(facts)} (${facts.code}) ${complaint}.`,
  });
  const sets = [facts.code, ...facts.reprints].map((code) => SET_RECORDS[setOfCode(code) as SetCode]);
  const [from] = sets
    .filter(({ rotated }) => pool === 'released' || !rotated || (rotated !== 'always' && day < rotated))
    .map(({ released, inPremier }) => (pool === 'rotating' && inPremier) || released)
    .sort();
  if (!from) {
    const left = sets.find(({ rotated }) => rotated !== 'always');
    return left
      ? breach('rotated', `has rotated out of ${name} with ${left.name}`)
      : breach('rotated', `is from ${SET_RECORDS[facts.set].name}, which is not a ${name} set`);
  }
  if (day < from) return breach('unreleased', `is not legal in ${name} until ${dayInWords(from)}`);
  const suspension = suspensions.find(
    ({ card, from, until }) => card === facts.id && from <= day && !(until && until <= day),
  );
  return suspension && breach('suspended', `has been suspended in ${name} since ${dayInWords(suspension.from)}`);
}

/** What is wrong with the number of leaders, if anything. */
export function leaderCountFault(leaders: readonly string[], wanted: 1 | 2): string | undefined {
  if (leaders.length === 0) return `The deck has no leader${wanted === 2 ? 's: Twin Suns needs two' : ''}.`;
  if (leaders.length > wanted) return 'The deck has two leaders, which only Twin Suns allows.';
  return new Set(leaders).size < wanted
    ? 'The deck has one leader, and Twin Suns needs two different ones.'
    : undefined;
}

/** Two leaders may not start with both Heroism and Villainy between them (12.3.1). */
export function leaderClash(leaders: readonly string[]): string | undefined {
  const [hero, villain] = (['Heroism', 'Villainy'] as const).map((aspect) =>
    leaders.find((id) => factsOf(id).aspects.includes(aspect)),
  );
  return hero && villain && hero !== villain
    ? `${nameOf(hero)} has Heroism and ${nameOf(villain)} has Villainy, and two leaders may not have both between them.`
    : undefined;
}

function shapeBreaches(list: DeckList, format: FormatId): Breach[] {
  const { name, largestSideboard, leastCards: usualLeast } = FORMATS[format];
  const breaches: Breach[] = [];
  const [size, spare, least] = [sizeOf(list.main), sizeOf(list.sideboard), leastCards(list.base, format)];
  const aboutLeaders = leaderCountFault(list.leaders, FORMATS[format].leaders) ?? leaderClash(list.leaders);
  if (aboutLeaders) breaches.push({ rule: 'leader', message: aboutLeaders });
  if (!list.base) breaches.push({ rule: 'base', message: 'The deck has no base.' });
  if (size < least) {
    const because = list.base && least !== usualLeast ? ` with ${nameOf(list.base)}` : '';
    breaches.push({
      rule: 'size',
      message: `The deck is too small: it has ${counted(size, 'card')} and needs at least ${least}${because}.`,
    });
  }
  if (size > LARGEST_DECK) {
    const message = `The deck is too large: it has ${size} cards, and Stardeck plays at most ${LARGEST_DECK}.`;
    breaches.push({ rule: 'size', message });
  }
  if (spare > largestSideboard) {
    breaches.push({
      rule: 'sideboard',
      message: `The sideboard has ${counted(spare, 'card')}; ${name} allows ${largestSideboard || 'none'}.`,
    });
  }
  const piles: Pile[] = format === 'open' ? ['main'] : ['main', 'sideboard'];
  for (const pile of piles) {
    for (const facts of list[pile].map(({ id }) => factsOf(id))) {
      if (facts.type !== 'leader' && facts.type !== 'base' && !facts.token) continue;
      const message = `${fullName(facts)} is a ${facts.token ? 'token' : facts.type}, so it cannot be in the ${pile === 'main' ? 'main deck' : pile}.`;
      breaches.push({ rule: 'type', card: facts.id, message });
    }
  }
  return breaches;
}

/** Empty for a legal deck. */
export function problemsOf(list: DeckList, format: FormatId, day: Day = today()): Breach[] {
  const breaches = shapeBreaches(list, format);
  const cards = [...list.main, ...list.sideboard].map(({ id }) => id);
  for (const id of new Set([...list.leaders, ...(list.base ? [list.base] : []), ...cards])) {
    const facts = factsOf(id);
    const [spare, most] = [countOf(list.sideboard, id), mostCopies(id, format)];
    const copies = countOf(list.main, id) + spare;
    if (copies > most) {
      const message = `${fullName(facts)} (${facts.code}) has ${copies} copies${spare > 0 ? ', counting the sideboard' : ''}; the limit is ${most}.`;
      breaches.push({ rule: 'copies', card: id, message });
    }
    const outside = poolBreach(facts, format, day);
    if (outside) breaches.push(outside);
  }
  return breaches;
}
