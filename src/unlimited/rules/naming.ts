/** How the log and prompts name cards. */
import { cardLink, listed, possessive, type Text } from '../../core/text.ts';
import { type Card, idOf, titleOf } from './card.ts';

export function named(card: Card): Text {
  return card.role === 'base' ? `${possessive(card.controller)} base` : cardLink(idOf(card), titleOf(card));
}

export const allNamed = (cards: readonly Card[]): Text => listed(cards.map(named));
