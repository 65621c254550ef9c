/** The library, as an account's decks are merged with it. A deck travels as a backup that holds only it. */
import { at } from '../../../../core/at.ts';
import { Random } from '../../../../core/random.ts';
import type { DeckShelf } from '../../../account/deck-sync.ts';
import { contentOf, withReplaced } from './changes.ts';
import { readLibrary, type SavedDeck, writeLibrary } from './library-file.ts';
import { change, current, deleteDeck, freshId, subscribe } from './store.ts';

const read = (body: string): SavedDeck => at(readLibrary(body).decks, 0);

export const deckShelf: DeckShelf = {
  all() {
    const { decks, fault } = current();
    return fault ? undefined : new Map(decks.map((deck) => [deck.id, writeLibrary({ decks: [deck], deleted: [] })]));
  },
  wasDeleted: (id) => current().deleted.some((deck) => deck.id === id),
  fingerprint(body) {
    const deck = read(body);
    const hash = Random.from(JSON.stringify([contentOf(deck), deck.list.author, deck.unread]));
    return [0, 1].map(() => hash.below(2 ** 32).toString(36)).join('-');
  },
  put: (body, keepOwn) => change(withReplaced(current(), read(body), keepOwn ? freshId : undefined)),
  remove: deleteDeck,
  subscribe,
};
