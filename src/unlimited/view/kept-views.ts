/**
 * Where a part of a view equals the same part of an earlier one, the earlier object is kept. A server holds the last
 * views of every game and compares each with the next, which then costs only as much as has changed.
 */
import { areAlike } from '../../core/lists.ts';
import type { CardView, LeaderView, NamedSum, PileView, SideView, Sum, UnitView } from './shapes.ts';

type AnyInPlay = Omit<UnitView, 'arena'> & Partial<UnitView & LeaderView>;

const isSameCard = (one: CardView, other: CardView): boolean =>
  one.ref === other.ref && one.id === other.id && one.owner === other.owner && one.controller === other.controller;

const isSamePart = (one: Sum['parts'][number], other: Sum['parts'][number]): boolean =>
  one.amount === other.amount && one.label === other.label;

const isSameSum = (one: Sum, other: Sum): boolean =>
  one.total === other.total && areAlike(one.parts, other.parts, isSamePart);

const isSameNamedSum = (one: NamedSum, other: NamedSum): boolean => one.name === other.name && isSameSum(one, other);

const isSameInPlay = (one: AnyInPlay, other: AnyInPlay): boolean =>
  one.id === other.id &&
  one.ref === other.ref &&
  one.owner === other.owner &&
  one.controller === other.controller &&
  one.exhausted === other.exhausted &&
  one.damage === other.damage &&
  one.power === other.power &&
  one.hp === other.hp &&
  one.flipped === other.flipped &&
  one.blank === other.blank &&
  one.arena === other.arena &&
  one.epicUsed === other.epicUsed &&
  one.deployed === other.deployed &&
  areAlike(one.keywords, other.keywords) &&
  areAlike(one.notes, other.notes) &&
  areAlike(one.upgrades, other.upgrades, isSameInPlay) &&
  areAlike(one.captured, other.captured, isSameCard) &&
  (one.sums && other.sums ? areAlike(one.sums, other.sums, isSameNamedSum) : one.sums === other.sums);

const keptInPlay = <V extends AnyInPlay>(view: V, earlier: V | undefined): V =>
  earlier && isSameInPlay(view, earlier) ? earlier : view;

function keptInPlayList<V extends AnyInPlay>(views: readonly V[], earlier: readonly V[]): readonly V[] {
  const kept = views.map((view, i) =>
    keptInPlay(view, earlier[i]?.ref === view.ref ? earlier[i] : earlier.find(({ ref }) => ref === view.ref)),
  );
  return areAlike(kept, earlier) ? earlier : kept;
}

/** What every viewer sees of a side. */
export type OpenSide = Pick<SideView, 'base' | 'leaders' | 'units' | 'markers' | 'notes'>;

export const keptOpenSide = ({ base, leaders, units, markers, notes }: OpenSide, earlier: OpenSide): OpenSide => ({
  base: keptInPlay(base, earlier.base),
  leaders: keptInPlayList(leaders, earlier.leaders),
  units: keptInPlayList(units, earlier.units),
  markers: keptCards(markers, earlier.markers),
  notes: areAlike(notes, earlier.notes) ? earlier.notes : notes,
});

/** A pile changes mostly at one of its ends. */
export function keptCards(cards: readonly CardView[], earlier: readonly CardView[] | undefined): readonly CardView[] {
  if (!earlier) return cards;
  if (areAlike(cards, earlier, isSameCard)) return earlier;
  const shift = earlier.length - cards.length;
  return cards.map((card, i) => [earlier[i], earlier[i + shift]].find((old) => old && isSameCard(card, old)) ?? card);
}

export const keptPile = <Pile extends PileView & { readonly ready?: number }>(
  pile: Pile,
  earlier: Pile | undefined,
): Pile =>
  pile.cards === earlier?.cards && pile.count === earlier.count && pile.ready === earlier.ready ? earlier : pile;

export const keptSum = (sum: Sum, earlier: Sum | undefined): Sum =>
  earlier && isSameSum(sum, earlier) ? earlier : sum;

export const keptSide = (side: SideView, earlier: SideView | undefined): SideView =>
  earlier &&
  side.units === earlier.units &&
  side.resources === earlier.resources &&
  side.hand === earlier.hand &&
  side.base === earlier.base &&
  side.leaders === earlier.leaders &&
  side.deck === earlier.deck &&
  side.discard === earlier.discard &&
  side.markers === earlier.markers &&
  side.notes === earlier.notes &&
  side.eliminated === earlier.eliminated
    ? earlier
    : side;
