/** A game's cards as the search sees them. It knows nothing else of either game. */
import { distance } from 'fastest-levenshtein';
import type { ComponentType, ReactNode } from 'react';

export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly cost: number;
  /** From `searchable`: the name alone, and all else that the card can be found by. */
  readonly nameWords: string;
  readonly words: string;
  /** The numbers of its printings, from `numberKey`. */
  readonly numbers?: readonly string[];
  /** Its values for each facet, by the facet's name. */
  readonly tags: Readonly<Record<string, readonly string[]>>;
}

export interface Facet {
  readonly name: string;
  readonly options: readonly { readonly value: string; readonly label?: ReactNode }[];
  /** A row of buttons of which several can be on, rather than a drop-down list. */
  readonly chips?: true;
}

export interface Pool {
  readonly cards: readonly Listing[];
  readonly facets: readonly Facet[];
  readonly Face: ComponentType<{ id: string }>;
  readonly Large: ComponentType<{ id: string }>;
}

export interface Query {
  readonly text: string;
  /** A card needs one of the chosen values of every facet. */
  readonly chosen: Readonly<Record<string, readonly string[]>>;
  readonly order: 'number' | 'cost' | 'name';
}

export const NO_QUERY: Query = { text: '', chosen: {}, order: 'number' };

const DEAREST = 8;
export const costTag = (cost: number): string => (cost >= DEAREST ? `${DEAREST}+` : `${cost}`);
export const COST_FACET: Facet = {
  name: 'Cost',
  chips: true,
  options: Array.from({ length: DEAREST + 1 }, (_, cost) => ({ value: costTag(cost) })),
};

/** A facet of whatever values the cards have. */
export function facetOf(name: string, cards: readonly Listing[]): Facet {
  return {
    name,
    options: [...new Set(cards.flatMap(({ tags }) => tags[name] ?? []))].sort().map((value) => ({ value })),
  };
}

/** Lower-case words between spaces, so that `Qi’ra` is found by `qira`, and `X-Wing` by `x wing` and by `xwing`. */
export function searchable(text: string): string {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const joined = plain.match(/\w+(-\w+)+/g)?.map((word) => word.replaceAll('-', '')) ?? [];
  return ` ${[plain, ...joined]
    .join(' ')
    .replace(/[^a-z\d+]+/g, ' ')
    .trim()} `;
}

/** The same for `SOR_078`, `sor 78` and `SOR078`. */
export const numberKey = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(\D)0+(?=\d+\s*$)/, '$1')
    .replace(/[\s_#-]/g, '');

const termsOf = (text: string): string[] =>
  (text.match(/["“][^"”]*["”]?|[^\s"”]+/g) ?? []).map((term) => searchable(term.replaceAll('-', ' ')).trimEnd());

const hasTerm = ({ nameWords, words }: Listing, term: string): boolean =>
  nameWords.includes(term) || words.includes(term);

/** The names of the facets that keep the card out. */
export const facetsAgainst = ({ tags }: Listing, chosen: Query['chosen']): string[] =>
  Object.entries(chosen).flatMap(([name, values]) =>
    values.length === 0 || values.some((value) => tags[name]?.includes(value)) ? [] : name,
  );

/** The cards that the text is the number, the whole name or the title of. */
export function namedBy(cards: readonly Listing[], text: string): Listing[] {
  const [number, whole] = [numberKey(text), termsOf(text).join('')];
  return cards.filter(
    ({ name, nameWords, numbers }) =>
      numbers?.includes(number) ||
      (nameWords.startsWith(whole) &&
        [name, name.replace(/, .*/, '')].some((each) => termsOf(each).join('') === whole)),
  );
}

/**
 * Each word must start a word of the card; what stands in quotes, a run of them. A card's number finds that card.
 * Matches of the name come first.
 */
export function search(cards: readonly Listing[], { text, chosen, order }: Query): Listing[] {
  const [terms, number] = [termsOf(text), numberKey(text)];
  const whole = terms.join('');
  const rank = ({ nameWords, numbers }: Listing): number => {
    if (numbers?.includes(number) || nameWords.startsWith(whole)) return 0;
    return terms.every((term) => nameWords.includes(term)) ? 1 : 2;
  };
  const inOrder = (a: Listing, b: Listing): number =>
    order === 'cost' ? a.cost - b.cost : order === 'name' ? a.nameWords.localeCompare(b.nameWords) : 0;
  return cards
    .filter((card) => card.numbers?.includes(number) || terms.every((term) => hasTerm(card, term)))
    .filter((card) => facetsAgainst(card, chosen).length === 0)
    .sort((a, b) => rank(a) - rank(b) || inOrder(a, b));
}

/** The text with each word that no card has replaced by the nearest word of a name, if one is near. */
export function respelt(cards: readonly Listing[], text: string): string {
  return text.replace(/\p{L}{4,}/gu, (typed) => {
    const term = searchable(typed).trimEnd();
    if (cards.some((card) => hasTerm(card, term))) return typed;
    const word = term.trim();
    let [nearest, edits] = [typed, word.length > 5 ? 3 : 2];
    for (const candidate of new Set(cards.flatMap(({ nameWords }) => nameWords.trim().split(' ')))) {
      const own = distance(word, candidate);
      if (own < edits) [nearest, edits] = [candidate, own];
    }
    return nearest;
  });
}
