/**
 * Deals again what a seat does not know, so that a bot can look ahead without cheating. Deck lists count as open,
 * unless the game keeps them secret.
 */

import { at } from '../../core/at.ts';
import { copyEach, emptyList, sortByNumber } from '../../core/lists.ts';
import type { Chance } from '../../core/random.ts';
import type { Seat } from '../../core/rules.ts';
import { type Card, cloneCard, redefine } from './card.ts';
import { isStandIn, standInFor } from './deck-cards.ts';
import type { Definition } from './definition.ts';
import { Facet } from './facets.ts';
import { mayBeInert } from './inert-cards.ts';
import { refresh } from './refresh.ts';
import type { Game } from './state.ts';
import { knows } from './zones.ts';

function collect(pile: readonly Card[], seat: Seat, byOwner: readonly Definition[][]): void {
  for (let i = 0; i < pile.length; i++) {
    const card = pile[i] as Card;
    if (!knows(seat, card)) (byOwner[card.owner] as Definition[]).push(card.definition);
  }
}

function deal(pile: Card[], seat: Seat, byOwner: readonly Definition[][]): void {
  for (let i = 0; i < pile.length; i++) {
    const card = pile[i] as Card;
    if (knows(seat, card)) continue;
    const definition = (byOwner[card.owner] as Definition[]).pop() as Definition;
    if (isStandIn(card)) pile[i] = standInFor(definition, card.owner);
    else if (card.inert) {
      const dealt = cloneCard(card);
      redefine(dealt, definition);
      dealt.inert = mayBeInert(dealt);
      pile[i] = dealt;
    } else redefine(card, definition);
  }
}

export function redeal(game: Game, seat: Seat, chance: Chance): void {
  const piles: Card[][] = [];
  for (const { hand, resources, deck } of game.sides) piles.push(hand, resources, deck);
  const byOwner = game.sides.map(() => emptyList<Definition>());
  for (const pile of piles) collect(pile, seat, byOwner);
  const likely = game.features.secretLists?.likely;
  likely?.forEach((cards, owner) => {
    if (owner !== seat) byOwner[owner] = copyEach(at(byOwner, owner), () => at(cards, chance.below(cards.length)));
  });
  // Sorted first, so that a deal does not depend on how the cards lay.
  for (const definitions of byOwner) chance.shuffle(sortByNumber(definitions));
  for (const pile of piles) deal(pile, seat, byOwner);
  game.waiting = game.waiting.filter(({ self }) => self.next || knows(seat, self));
  game.changed |= game.features.offBoard ? Facet.cards : Facet.piles;
  refresh(game);
}
