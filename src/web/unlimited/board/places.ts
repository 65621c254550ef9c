/** Where each option of a prompt is drawn. Every option gets exactly one place, so that none is out of reach. */
import type { Seat } from '../../../core/rules.ts';
import { cardLink, possessive, type Text } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type {
  CardRef,
  CardView,
  InPlayView,
  UnlimitedOption,
  UnlimitedPrompt,
  View,
} from '../../../unlimited/view/shapes.ts';

/** A card that the table does not draw whole, and where it lies. */
export interface Offered {
  readonly card: CardView;
  readonly from: Text | undefined;
}

export interface Places {
  readonly onCards: ReadonlyMap<CardRef, readonly UnlimitedOption[]>;
  readonly worded: readonly UnlimitedOption[];
  /** Drawn beside the hand, when the table must stay in sight. */
  readonly besideHand: readonly Offered[];
  /** Drawn over the table, when nothing on it can be picked. */
  readonly inTray: readonly Offered[];
}

const WORDED: readonly UnlimitedOption['kind'][] = ['word', 'done', 'trigger', 'pass', 'initiative', 'blast', 'plan'];

/** A guard that has become a pilot keeps its captives. */
export const captivesOf = (host: InPlayView): CardView[] =>
  [host, ...host.upgrades].flatMap(({ captured }) => captured);

function survey(view: View, near: Seat): { drawn: Set<CardRef>; attached: Set<CardRef>; from: Map<CardRef, Text> } {
  const drawn = new Set<CardRef>();
  const attached = new Set<CardRef>();
  const from = new Map<CardRef, Text>();
  for (const [seat, side] of view.sides.entries()) {
    const note = (cards: readonly CardView[], where: Text): void => {
      for (const { ref } of cards) from.set(ref, where);
    };
    const standing = [side.base, ...side.leaders.filter(({ deployed }) => !deployed), ...side.units];
    for (const { ref } of [...standing, ...(seat === near ? side.hand.cards : [])]) drawn.add(ref);
    for (const card of standing) {
      const { id, upgrades } = card;
      const host = `${possessive(seat)} ${cardLink(id, faceOf(id).facts.title)}`;
      note(upgrades, `On ${host}`);
      note(captivesOf(card), `Held by ${host}`);
      for (const { ref } of [...upgrades, ...captivesOf(card)]) attached.add(ref);
    }
    for (const pile of ['hand', 'deck', 'discard', 'resources'] as const) {
      note(side[pile].cards, `${possessive(seat)} ${pile}`);
    }
    note(side.markers, `${possessive(seat)} token`);
  }
  return { drawn, attached, from };
}

export function placeOptions(view: View, prompt: UnlimitedPrompt | undefined, near: Seat): Places {
  const onCards = new Map<CardRef, UnlimitedOption[]>();
  const worded: UnlimitedOption[] = [];
  const cards = new Map<CardRef, CardView>(prompt?.shown?.map((card) => [card.ref, card]));
  for (const option of prompt?.options ?? []) {
    const { card, kind } = option;
    if (card && !WORDED.includes(kind)) {
      cards.set(card.ref, card);
      onCards.set(card.ref, [...(onCards.get(card.ref) ?? []), option]);
    } else worded.push(option);
  }
  const { drawn, attached, from } = survey(view, near);
  const offered = [...cards.values()]
    .filter(({ ref }) => !drawn.has(ref))
    .map((card) => ({ card, from: from.get(card.ref) }));
  const needsTable =
    prompt?.kind === 'action' || [...onCards.keys()].some((ref) => drawn.has(ref) || attached.has(ref));
  return { onCards, worded, besideHand: needsTable ? offered : [], inTray: needsTable ? [] : offered };
}
