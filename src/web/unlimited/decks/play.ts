import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { starters, twinSunsStarters } from '../../../unlimited/decks/starters.ts';
import type { Deck } from '../../../unlimited/setup.ts';

/** Rejects with a message to show. A starter deck needs no checking, and so no card table. */
export async function playableDeck(list: DeckList): Promise<Deck> {
  const starter = [...starters, ...twinSunsStarters].find((each) => each.list === list);
  return starter?.deck ?? (await import('../../../unlimited/decks/to-deck.ts')).deckFor(list, 'either');
}
