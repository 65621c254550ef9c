/** Cards that a search names and the filters keep out of sight. */
import { facetsAgainst, type Listing, NO_QUERY, namedBy, type Query, search } from './pool.ts';

/** Why a page does not offer a card. */
export interface Hindrance {
  readonly why: string;
  /** It cannot be shown here even on request. */
  readonly final?: true;
}

export interface HiddenCard extends Hindrance {
  readonly card: Listing;
}

/** Those that the text names exactly; or, when nothing was `found`, all that it matches. */
export function hiddenCards(
  cards: readonly Listing[],
  { text, chosen }: Query,
  found: readonly Listing[],
  hindrance: ((card: Listing) => Hindrance | undefined) | undefined,
): HiddenCard[] {
  if (text.trim() === '') return [];
  const named = namedBy(cards, text);
  const wanted = named.length > 0 || found.length > 0 ? named : search(cards, { ...NO_QUERY, text });
  return wanted
    .filter((card) => !found.includes(card))
    .map((card) => {
      const own = hindrance?.(card);
      const filters = facetsAgainst(card, chosen).map((facet) => `the ${facet.toLowerCase()} filter`);
      return { card, ...(own?.final ? own : { why: [own?.why ?? [], filters].flat().join(', ') }) };
    });
}
