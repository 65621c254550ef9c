import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { starters, twinSunsStarters } from '../../../unlimited/decks/starters.ts';
import { tournamentLists } from '../../../unlimited/field/tournament-lists.ts';
import { useLibrary } from '../decks/library/store.ts';
import { playableDeck } from '../decks/play.ts';
import type { NamedDeck } from './start-duel.ts';

/** The decks that have been played since the page was opened, which may have been pasted and not saved. */
const played = new Map<string, DeckList>();

/** Finds the deck that a set-up remembers by its name. */
export function useDeckFinder(): (name: string) => DeckList | undefined {
  const saved = useLibrary().decks.map(({ list }) => list);
  const shipped = [...starters, ...twinSunsStarters, ...tournamentLists].map(({ list }) => list);
  return (name) => [...saved, ...played.values(), ...shipped].find((list) => name && list.name === name);
}

export async function toPlay(list: DeckList): Promise<NamedDeck> {
  played.set(list.name, list);
  return { name: list.name || 'A deck', deck: await playableDeck(list) };
}
