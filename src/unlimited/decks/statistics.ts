/** What a deck builder wants to know of a list: real costs, the curve, the odds of a good start, and advice. */
import { counted } from '../../core/text.ts';
import type { Aspect, Facts } from '../facts.ts';
import { copiesOf, type DeckList } from './deck-list.ts';
import { setupRuleOf, waivesPenalty } from './deck-rules.ts';
import { factsOf } from './lookup.ts';

/** The leader and base, which supply the aspects. */
export type Command = Pick<DeckList, 'leaders' | 'base'>;

const PENALTY = 2;
const FIRST_RESOURCES = 2;
const OPENING_HAND = 6;
const TOP_OF_CURVE = 8;

export function openingOf({ base }: Command): { cards: number; mulligan: boolean } {
  const { extraCards = 0, mulligan = true } = setupRuleOf(base) ?? {};
  return { cards: OPENING_HAND + extraCards, mulligan };
}

export const aspectsOf = ({ leaders, base }: Command): Aspect[] =>
  [...leaders, ...(base ? [base] : [])].flatMap((id) => factsOf(id).aspects);

/** The card's aspect icons that the leader and base leave unmatched (8.1.1). */
export function unmatchedAspects(facts: Facts, command: Command): Aspect[] {
  if (command.leaders.some((leader) => waivesPenalty(leader, facts))) return [];
  const unmatched = [...facts.aspects];
  for (const aspect of aspectsOf(command))
    if (unmatched.includes(aspect)) unmatched.splice(unmatched.indexOf(aspect), 1);
  return unmatched;
}

/** Its cost with the aspect penalty. Until leader and base are chosen, that is not known and not added. */
export function priceOf(facts: Facts, command: Command): number {
  const known = command.leaders.length > 0 && command.base && facts.type !== 'leader' && facts.type !== 'base';
  return facts.cost + (known ? PENALTY * unmatchedAspects(facts, command).length : 0);
}

export const KINDS = ['ground', 'space', 'event', 'upgrade'] as const;
export type Kind = (typeof KINDS)[number];
export const kindOf = ({ type, arena = 'ground' }: Facts): Kind =>
  type === 'event' || type === 'upgrade' ? type : arena;

export interface Statistics {
  /** Cards of each kind by price. The last step holds all dearer cards too. */
  readonly curve: readonly Readonly<Record<Kind, number>>[];
  readonly kinds: Readonly<Record<Kind, number>>;
  /** Units that the first round's resources pay for. */
  readonly openers: number;
  /** The chance of holding one in the opening hand, and that when a hand without one is sent back. */
  readonly firstRoundPlay: number;
  readonly withMulligan: number | undefined;
  readonly hints: readonly string[];
}

function chanceOfAny(wanted: number, among: number, drawn: number): number {
  let none = 1;
  for (let i = 0; i < Math.min(drawn, among); i++) none *= Math.max(among - wanted - i, 0) / (among - i);
  return 1 - none;
}

function tally(cards: readonly Facts[]): Record<Kind, number> {
  const counts = { ground: 0, space: 0, event: 0, upgrade: 0 };
  for (const facts of cards) counts[kindOf(facts)]++;
  return counts;
}

/** The rulebook's advice, scaled from its 50 cards to the deck's size. A deck that is barely begun gets none. */
function hintsFor(cards: readonly Facts[], list: DeckList, openers: number): string[] {
  if (cards.length < 25) return [];
  const { ground, space } = tally(cards);
  const units = ground + space;
  const [least, most, cheap] = [30, 40, 9].map((share) => Math.round((share * cards.length) / 50)) as [
    number,
    number,
    number,
  ];
  const penalised = cards.filter((facts) => priceOf(facts, list) > facts.cost).length;
  return [
    (units < least || units > most) &&
      `${counted(units, 'unit')}: a deck of ${cards.length} cards usually wants ${least} to ${most}.`,
    openers < cheap &&
      `${counted(openers, 'unit')} at cost 2 or less: with ${cheap} or more you will seldom miss the first round.`,
    units > 0 &&
      ground * space === 0 &&
      `No ${ground === 0 ? 'ground' : 'space'} units: the opponent will have that arena to themselves.`,
    penalised > 0 &&
      `${counted(penalised, 'card')} with an aspect penalty: each icon that your leader and base lack costs 2 more.`,
  ].filter((hint) => hint !== false);
}

export function statisticsOf(list: DeckList): Statistics {
  const cards = copiesOf(list.main).map(factsOf);
  const step = (facts: Facts): number => Math.min(priceOf(facts, list), TOP_OF_CURVE);
  const openers = cards.filter((facts) => facts.type === 'unit' && step(facts) <= FIRST_RESOURCES).length;
  const opening = openingOf(list);
  const firstRoundPlay = chanceOfAny(openers, cards.length, opening.cards);
  return {
    curve: Array.from({ length: TOP_OF_CURVE + 1 }, (_, price) =>
      tally(cards.filter((facts) => step(facts) === price)),
    ),
    kinds: tally(cards),
    openers,
    firstRoundPlay,
    withMulligan: opening.mulligan ? 1 - (1 - firstRoundPlay) ** 2 : undefined,
    hints: hintsFor(cards, list, openers),
  };
}
