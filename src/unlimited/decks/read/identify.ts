/** Decides which card a mention means, or says why that cannot be known. It never settles on the likeliest. */
import { listed } from '../../../core/text.ts';
import { type Facts, fullName } from '../../facts.ts';
import { cardByCode, cardsByName, codesOf, isPromoCode, looksLikeCode, setOfCode } from '../lookup.ts';
import { type Mention, problemAt, type ReadProblem, type Section } from './parsed-deck.ts';

export const fitsSection = ({ type }: Facts, section: Section): boolean =>
  section === 'leader' || section === 'base' ? type === section : type !== 'leader' && type !== 'base';

function narrowed(cards: readonly Facts[], test: (facts: Facts) => boolean): readonly Facts[] {
  if (cards.length < 2) return cards;
  const fitting = cards.filter(test);
  return fitting.length > 0 ? fitting : cards;
}

function question(mention: Mention, complaint: string, lead: string, cards: readonly Facts[]): ReadProblem {
  if (cards.length === 0) return problemAt('error', mention, complaint);
  const names = listed(
    cards.map((facts) => `"${fullName(facts)}" (${facts.code})`),
    'or',
  );
  return { ...problemAt('error', mention, `${complaint} ${lead} ${names}?`), choices: cards.map(({ id }) => id) };
}

/** `suggest` finds the cards that an unknown name may mean. */
export function identify(mention: Mention, suggest: (name: string) => Facts[]): Facts | ReadProblem {
  const { name, codes = [], set, section } = mention;
  const numbered = [name, ...codes].map(cardByCode).filter((facts) => facts !== undefined);
  const named = cardsByName(name);
  const [first] = numbered;
  if (first) {
    const agreed = named.length === 0 ? first : numbered.find((facts) => named.includes(facts));
    return (
      agreed ?? question(mention, 'has the name of one card and the number of another.', 'Is it', [...named, first])
    );
  }
  const inSet = narrowed(named, (facts) => codesOf(facts).some((code) => setOfCode(code) === set));
  const cards = narrowed(inSet, (facts) => !section || fitsSection(facts, section));
  if (cards.length > 1) return question(mention, 'could be several cards.', 'Is it', cards);
  if (cards[0]) return cards[0];
  if (isPromoCode(name))
    return problemAt(
      'error',
      mention,
      'is a promo number that Stardeck has no table for. Write the card’s name instead.',
    );
  if (looksLikeCode(name) && name.includes('_'))
    return problemAt('error', mention, 'is not the number of any known card.');
  return question(mention, 'is not a known card.', 'Did you mean', suggest(name));
}
