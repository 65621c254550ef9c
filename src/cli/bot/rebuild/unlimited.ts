import { playableUnlimited } from '../../../agents/games/unlimited.ts';
import { at } from '../../../core/at.ts';
import { Random } from '../../../core/random.ts';
import type { Seat } from '../../../core/rules.ts';
import { faceOf, playableCards } from '../../../unlimited/catalogue.ts';
import type { Facts } from '../../../unlimited/facts.ts';
import { loadPosition } from '../../../unlimited/positions/load-position.ts';
import { positionSeen } from '../../../unlimited/positions/position-seen.ts';
import { type Card, idOf } from '../../../unlimited/rules/card.ts';
import { allCards, type Game } from '../../../unlimited/rules/state.ts';
import { knows } from '../../../unlimited/rules/zones.ts';
import type { Deck } from '../../../unlimited/setup.ts';
import { type Unlimited, unlimited } from '../../../unlimited/unlimited.ts';
import type { CardView, InPlayView, PileView, SideView, View } from '../../../unlimited/view/shapes.ts';
import { shuffled, without } from './piles.ts';
import type { Rebuilder, Told } from './rebuild.ts';

const PILES = ['hand', 'resources', 'discard', 'deck'] as const;

const ids = (cards: readonly CardView[]): string[] => cards.map(({ id }) => id);
const factsOf = (id: string): Facts => faceOf(id).facts;
const isForDecks = ({ token, type }: Facts): boolean => !token && ['unit', 'upgrade', 'event'].includes(type);
const withAllOnIt = (card: InPlayView): CardView[] => [card, ...card.captured, ...card.upgrades.flatMap(withAllOnIt)];

const cardsIn = ({ sides }: View): CardView[] =>
  sides.flatMap((side) => [
    ...[side.base, ...side.units].flatMap(withAllOnIt),
    ...PILES.flatMap((pile) => side[pile].cards),
    ...side.leaders,
    ...side.markers,
  ]);

/** Those from a seat's deck, each once and the oldest first. */
const ownedBy = (seat: Seat, cards: readonly CardView[]): string[] =>
  ids(
    [...new Map(cards.map((card) => [card.ref, card])).values()]
      .filter(({ owner }) => owner === seat)
      .sort((a, b) => a.ref - b.ref),
  ).filter((id) => isForDecks(factsOf(id)));

/** The seat's cards that came to light after `seen[index]`, in that order. */
function shownLater({ seen, prompt }: Told<Unlimited>, index: number, seat: Seat): string[] {
  const asked = [prompt.source, ...(prompt.shown ?? []), ...prompt.options.map(({ card }) => card)].flatMap(
    (card) => card ?? [],
  );
  const [first = [], ...later] = seen
    .slice(index)
    .map(({ view }) => cardsIn(view))
    .concat([[...cardsIn(at(seen, seen.length - 1).view), ...asked]])
    .map((cards) => ownedBy(seat, cards));
  const shown: string[] = [];
  for (const cards of later) shown.push(...without(cards, [...first, ...shown]));
  return shown;
}

/** Online a deck list is secret: more copies of the cards seen, then others of their sets and of the deck's aspects. */
function guessed({ base, leaders }: SideView, known: readonly string[], seed: string): string[] {
  const heads = [base, ...leaders].map(({ id }) => factsOf(id));
  const aspects = heads.flatMap((facts) => facts.aspects);
  const sets = new Set([...heads.slice(1), ...known.map(factsOf)].map(({ set }) => set));
  const fitting = playableCards.filter((facts) => isForDecks(facts) && without(facts.aspects, aspects).length === 0);
  const [likely, others] = [true, false].map((isOfSets) =>
    fitting.filter(({ set }) => sets.has(set) === isOfSets).map(({ id }) => id),
  );
  const copies =
    leaders.length > 1
      ? []
      : without(
          [...new Set(known)].flatMap((id) => [id, id]),
          known,
        );
  return [...copies, ...[likely, others].flatMap((cards = []) => shuffled(without(cards, known), seed))];
}

/** `count` cards for the seat's hidden places, those that will be seen first. */
function hiddenCards(told: Told<Unlimited>, index: number, seat: Seat, count: number, seed: string): string[] {
  const { view } = at(told.seen, index);
  const later = shownLater(told, index, seat);
  const known = [...ownedBy(seat, cardsIn(view)), ...later];
  const listed = seat === told.seat ? without((told.deck as Deck | undefined)?.cards ?? [], known) : [];
  const rest = [...listed, ...guessed(at(view.sides, seat), known, seed)].slice(0, Math.max(0, count - later.length));
  return [...later, ...shuffled(rest, seed)];
}

const hiddenIn = ({ count, cards }: PileView): number => count - cards.length;

function filledSide(told: Told<Unlimited>, index: number, side: SideView, seat: Seat, seed: string): SideView {
  const cards = hiddenCards(
    told,
    index,
    seat,
    hiddenIn(side.hand) + hiddenIn(side.deck) + hiddenIn(side.resources),
    seed,
  );
  const filled = <Pile extends PileView>(pile: Pile): Pile => ({
    ...pile,
    cards: [
      ...pile.cards,
      ...cards.splice(0, hiddenIn(pile)).map((id) => ({ ref: 0, id, owner: seat, controller: seat })),
    ],
  });
  return { ...side, hand: filled(side.hand), deck: filled(side.deck), resources: filled(side.resources) };
}

function inActionPhase(told: Told<Unlimited>, index: number, seed: string): Game {
  const { view } = at(told.seen, index);
  const sides = view.sides.map((side, seat) => filledSide(told, index, side, seat, seed));
  const game = loadPosition(positionSeen({ ...view, sides }));
  game.round = view.round;
  for (const [seat, { hand, resources, deck }] of game.sides.entries()) {
    const side = at(view.sides, seat);
    for (const [cards, pile] of [
      [hand, side.hand],
      [resources, side.resources],
      [deck.toReversed(), side.deck],
    ] as const)
      for (const [place, card] of cards.entries())
        card.known = place < pile.cards.length ? card.known | (1 << told.seat) : card.known & ~(1 << told.seat);
  }
  // Out of the way of the true refs, which `align` gives out in the end.
  const highest = Math.max(...told.seen.flatMap((seen) => cardsIn(seen.view).map(({ ref }) => ref)));
  for (const card of allCards(game)) card.serial += highest;
  game.serials += highest;
  return game;
}

/** The seat's deck is listed in the order that the game's first shuffle turns into its hand. A mulligan is left out. */
function atSetup(told: Told<Unlimited>, seed: string): { state: Game; keys: string[] } {
  const { seat, seen, prompt } = told;
  const { view } = at(seen, seen.length - 1);
  const random = Random.from(`${seed} 0`);
  const decks: Deck[] = [];
  for (const turn of view.sides.keys()) {
    const each = (view.initiative + turn) % view.sides.length;
    const { base, leaders, hand, resources, deck } = at(view.sides, each);
    const held = [...ids(resources.cards), ...ids(hand.cards)];
    const size = hand.count + resources.count + deck.count;
    const topFirst = [...held, ...hiddenCards(told, seen.length - 1, each, size - held.length, seed)];
    const places = [...topFirst.keys()];
    random.shuffle(places);
    const cards = [...topFirst];
    for (const [depth, id] of topFirst.entries()) cards[at(places, places.length - 1 - depth)] = id;
    decks[each] = { leader: at(leaders, 0).id, secondLeader: leaders[1]?.id, base: base.id, cards };
  }
  const opening = prompt.kind === 'first-player' ? { chooser: seat } : { first: view.initiative };
  const wasAsked = seen.some(({ key }) => key === 'keep' || key === 'mulligan');
  const resourced = ids(at(view.sides, seat).resources.cards).map((id) => `${seat}:${id}`);
  return {
    state: unlimited.start({ format: view.format, decks, ...opening }),
    keys: [...(wasAsked ? ['keep'] : []), ...resourced],
  };
}

function align(game: Game, view: View, viewer: Seat): void {
  const name = (cards: readonly Card[], seen: readonly (CardView | InPlayView)[]): void => {
    const left = [...seen];
    for (const card of cards) {
      const place = left.findIndex(({ id }) => id === idOf(card));
      const [match] = place < 0 ? [] : left.splice(place, 1);
      if (!match) continue;
      card.serial = match.ref;
      if ('upgrades' in match) name([...card.upgrades, ...card.captured], [...match.upgrades, ...match.captured]);
    }
  };
  for (const [seat, side] of game.sides.entries()) {
    const seen = at(view.sides, seat);
    name([side.base, ...side.leaders, ...side.markers], [seen.base, ...seen.leaders, ...seen.markers]);
    name(side.units, seen.units);
    for (const pile of PILES)
      name(
        side[pile].filter((card) => knows(viewer, card)),
        seen[pile].cards,
      );
  }
}

const gistOf = ({ id, damage, exhausted, upgrades }: InPlayView): unknown => [id, damage, exhausted, ids(upgrades)];

export const unlimitedRebuilder: Rebuilder<Unlimited> = {
  playable: playableUnlimited,
  period: ({ round }) => `${round}`,
  gist: ({ phase, active, initiative, initiativeTaken, passed, sides }) =>
    JSON.stringify([
      [phase, active, initiative, initiativeTaken, passed],
      sides.map((side) => [
        [side.base, ...side.leaders, ...side.units].map(gistOf),
        PILES.map((pile) => [side[pile].count, ids(side[pile].cards).sort()]),
        side.resources.ready,
        ids(side.markers).sort(),
      ]),
    ]),
  stateAt(told, index, seed) {
    const { phase, attack, layers } = at(told.seen, index).view;
    if (phase === 'setup') return told.seen.at(-1)?.view.phase === 'setup' ? atSetup(told, seed) : undefined;
    return phase === 'action' && !attack && !layers ? { state: inActionPhase(told, index, seed) } : undefined;
  },
  align,
};
