import type { Seat } from '../core/rules.ts';
import type { SetCode } from './facts.ts';
import type { MultiplayerFormat } from './rules/rulesets.ts';

/** A deck as a game takes it: card ids, one for each copy. */
export interface Deck {
  readonly leader: string;
  /** For Twin Suns. */
  readonly secondLeader?: string | undefined;
  readonly base: string;
  readonly cards: readonly string[];
}

export interface Setup {
  /** Without it, the game for two. */
  readonly format?: MultiplayerFormat | undefined;
  readonly decks: readonly Deck[];
  /** The seat that starts with the initiative. Without it, `chooser` decides. */
  readonly first?: Seat;
  /** The seat that chooses who starts; a random one by default (5.2.1c). */
  readonly chooser?: Seat;
  /** Bots do not know the other list, only that its cards are of these sets. */
  readonly secretLists?: readonly SetCode[];
}

export const leadersOf = ({ leader, secondLeader }: Deck): string[] =>
  secondLeader ? [leader, secondLeader] : [leader];
