/** The rows of a deck's list, which keep their places while the list itself is being clicked. */
import { countOf, type DeckList, type Entry, type Pile, sizeOf } from '../../../../unlimited/decks/deck-list.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { KINDS, type Kind, kindOf, priceOf } from '../../../../unlimited/decks/statistics.ts';

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  ground: 'Ground units',
  space: 'Space units',
  event: 'Events',
  upgrade: 'Upgrades',
};

export interface RowGroup {
  readonly name: string;
  readonly size: number;
  readonly pile: Pile;
  readonly entries: readonly Entry[];
}

/** A card in a pile. */
export type Place = readonly [Pile, string];

/**
 * The rows of `laidOut`, with the counts of `list`: one that is emptied stays, at 0. The rows that have `arrived` since
 * come last of all, where they push nothing down.
 */
export function rowGroups(list: DeckList, laidOut: DeckList, arrived: readonly Place[]): RowGroup[] {
  const price = ({ id }: Entry): number => priceOf(factsOf(id), list);
  const now = (pile: Pile, id: string): Entry => ({ id, count: countOf(list[pile], id) });
  const rows = (pile: Pile): Entry[] =>
    laidOut[pile].map(({ id }) => now(pile, id)).sort((a, b) => price(a) - price(b) || a.id.localeCompare(b.id));
  const ofKind = (entries: readonly Entry[], kind: Kind): Entry[] =>
    entries.filter(({ id }) => kindOf(factsOf(id)) === kind);
  const arrivals = (pile: Pile): Entry[] => arrived.flatMap(([into, id]) => (into === pile ? now(pile, id) : []));
  const main = rows('main');
  const groups: RowGroup[] = [
    ...KINDS.map(
      (kind): RowGroup => ({
        name: KIND_NAMES[kind],
        size: sizeOf(ofKind(list.main, kind)),
        pile: 'main',
        entries: ofKind(main, kind),
      }),
    ),
    {
      name: 'Sideboard',
      size: sizeOf(list.sideboard),
      pile: 'sideboard',
      entries: [...rows('sideboard'), ...arrivals('sideboard')],
    },
    { name: 'Moved into the deck', size: sizeOf(arrivals('main')), pile: 'main', entries: arrivals('main') },
  ];
  return groups.filter(({ entries }) => entries.length > 0);
}

/** `arrived`, and after it the rows of `list` that are in neither it nor `laidOut`. */
export function withArrivals(list: DeckList, laidOut: DeckList, arrived: readonly Place[]): readonly Place[] {
  const isNew = ([pile, id]: Place): boolean =>
    countOf(laidOut[pile], id) === 0 && !arrived.some((place) => place[0] === pile && place[1] === id);
  const places = (['main', 'sideboard'] as const).flatMap((pile) => list[pile].map(({ id }): Place => [pile, id]));
  return [...arrived, ...places.filter(isNew)];
}
