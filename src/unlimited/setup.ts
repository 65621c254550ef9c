import type { Seat } from '../core/rules.ts';

/** A deck as a game takes it: card ids, one for each copy. */
export interface Deck {
  readonly leader: string;
  readonly base: string;
  readonly cards: readonly string[];
}

export interface Setup {
  readonly decks: readonly Deck[];
  /** The seat that starts with the initiative. Without it, `chooser` decides. */
  readonly first?: Seat;
  /** The seat that chooses who starts; a random one by default (5.2.1c). */
  readonly chooser?: Seat;
}
