/** A game's cards as the search sees them. It knows nothing else of either game. */
import type { ComponentType, ReactNode } from 'react';

export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly cost: number;
  /** From `searchable`: the name alone, and all else that the card can be found by. */
  readonly nameWords: string;
  readonly words: string;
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

/** Each word must start a word of the card; what stands in quotes, a run of them. Matches of the name come first. */
export function search(cards: readonly Listing[], { text, chosen, order }: Query): Listing[] {
  const terms = (text.match(/["“][^"”]*["”]?|[^\s"”]+/g) ?? []).map((term) =>
    searchable(term.replaceAll('-', ' ')).trimEnd(),
  );
  const whole = terms.join('');
  const facets = Object.entries(chosen).filter(([, values]) => values.length > 0);
  const rank = ({ nameWords }: Listing): number =>
    nameWords.startsWith(whole) ? 0 : terms.every((term) => nameWords.includes(term)) ? 1 : 2;
  const inOrder = (a: Listing, b: Listing): number =>
    order === 'cost' ? a.cost - b.cost : order === 'name' ? a.nameWords.localeCompare(b.nameWords) : 0;
  return cards
    .filter(({ tags }) => facets.every(([name, values]) => values.some((value) => tags[name]?.includes(value))))
    .filter(({ nameWords, words }) => terms.every((term) => nameWords.includes(term) || words.includes(term)))
    .sort((a, b) => rank(a) - rank(b) || inOrder(a, b));
}
