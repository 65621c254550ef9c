import type { DeckList } from '../decks/deck-list.ts';
import { findStarter } from '../decks/starters.ts';

/** Two sets of three starter decks that are legal together, for a player and a bot who have chosen none. */
export const STARTER_TRILOGIES: readonly (readonly DeckList[])[] = [
  ['sec-padme-amidala', 'law-leia-organa', 'ash-luke-skywalker'],
  ['sec-chancellor-palpatine', 'law-jabba-the-hutt', 'ash-emperor-palpatine'],
].map((ids) => ids.flatMap((id) => findStarter(id)?.list ?? []));
