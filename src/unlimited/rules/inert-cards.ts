/**
 * Between rounds nothing refers to the cards in discard piles and resources, and few will ever be touched again.
 * They are then marked inert, and copies of the game share them. Code that only reads such a pile may take it from
 * the side; code that keeps, shows or changes a card takes it from `openPile`.
 */
import { type Card, cloneCard, hasKeyword } from './card.ts';
import { Keyword } from './keywords.ts';
import type { Game, Side } from './state.ts';
import { type Pile, pileOf } from './zones.ts';

export const mayBeInert = (card: Card): boolean =>
  card.now === card.face.printed && !card.now.offBoard && !hasKeyword(card, Keyword.Smuggle);

export function markInert({ sides, lasting }: Game): void {
  if (lasting.length > 0) return;
  for (const { discard, resources } of sides) {
    for (const card of discard) card.inert ||= mayBeInert(card);
    for (const card of resources) card.inert ||= mayBeInert(card);
  }
}

/** The pile, with cards of this game's own in place of the inert ones. For a deck, see deck-cards.ts. */
export function openPile(side: Side, pile: Pile): Card[] {
  const cards = pileOf(side, pile);
  if (pile === 'deck') return cards;
  for (let i = 0; i < cards.length; i++) if ((cards[i] as Card).inert) cards[i] = cloneCard(cards[i] as Card);
  return cards;
}
