/** Hands, decks, discards and resources, with only the cards that a viewer knows. */
import type { Viewer } from '../../core/rules.ts';
import { type Card, EVERYONE, idOf } from '../rules/card.ts';
import type { Game, Side } from '../rules/state.ts';
import { knows } from '../rules/zones.ts';
import { keptCards, keptPile } from './kept-views.ts';
import type { CardView, PileView, SideView } from './shapes.ts';

type Resources = SideView['resources'];

export const sees = (viewer: Viewer, card: Card): boolean =>
  viewer === 'all' || (viewer === 'spectator' ? card.known === EVERYONE : knows(viewer, card));

export const cardView = (card: Card): CardView => ({
  ref: card.serial,
  id: idOf(card),
  owner: card.owner,
  controller: card.controller,
});

function seenIn(cards: readonly Card[], viewer: Viewer, earlier: PileView | undefined): readonly CardView[] {
  const seen: CardView[] = [];
  for (const card of cards) if (sees(viewer, card)) seen.push(cardView(card));
  return keptCards(seen, earlier?.cards);
}

export const pileView = (cards: readonly Card[], viewer: Viewer, earlier: PileView | undefined): PileView =>
  keptPile({ count: cards.length, cards: seenIn(cards, viewer, earlier) }, earlier);

export const resourcesView = ({ ready, resources }: Side, viewer: Viewer, earlier: Resources | undefined): Resources =>
  keptPile({ ready, count: resources.length, cards: seenIn(resources, viewer, earlier) }, earlier);

/** The known cards on top of a deck, top first. */
export function knownTop(deck: readonly Card[], viewer: Viewer): Card[] {
  return deck.slice(deck.findLastIndex((card) => !sees(viewer, card)) + 1).reverse();
}

export function deckView(game: Game, { base, deck }: Side, viewer: Viewer, earlier: PileView | undefined): PileView {
  const seat = base.controller;
  const cards = knownTop(deck, viewer).map((card, depth) => ({
    // Whoever sees all sees the stand-ins too, which have no serial.
    ref: card.serial || -1 - seat - game.sides.length * (deck.length - depth),
    id: idOf(card),
    owner: card.owner,
    controller: card.controller,
  }));
  const count = game.undealt?.[seat]?.length ?? deck.length;
  return keptPile({ count, cards: keptCards(cards, earlier?.cards) }, earlier);
}
