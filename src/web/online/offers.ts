/** What each game adds to the online pages: its formats, and its decks if players bring any. */
import { type ComponentType, use } from 'react';
import type { Seat } from '../../core/rules.ts';
import type { TableView } from '../../protocol/messages.ts';
import { loadOffers } from '../games.ts';

export interface Editing<T> {
  readonly value: T;
  onChange(value: T): void;
}

export interface StageProps {
  readonly table: TableView;
  /** When that view arrived. */
  readonly at: number;
  /** Between games, goes back to the last one. */
  readonly onBack?: (() => void) | undefined;
}

/** For a format to which each player brings several decks. */
interface SeveralDecks<Variant, Deck> {
  readonly name: string;
  readonly initial: readonly (readonly Deck[])[];
  readonly Field: ComponentType<Editing<readonly Deck[]> & { label: string; variant: Variant }>;
}

export interface Offer<Variant = unknown, Deck = unknown> {
  readonly variant: Variant;
  /** An event makes its tables to fit however many come, so `forEvent` leaves out what it cannot use. */
  readonly VariantFields: ComponentType<Editing<Variant> & { forEvent?: boolean }>;
  seats(variant: Variant): number;
  /** All the seats are on one side. */
  isCooperative?(variant: Variant): boolean;
  /** What a seat is in this format, as "Team 1". */
  roleOf?(variant: Variant, seat: Seat): string;
  /** Whether one player's leaving can lose the game for others. */
  hasTeams?(variant: Variant): boolean;
  /** What to say to someone about to concede, if more is lost than their own game. */
  concedeWarning?(variant: Variant, seat: Seat): string | undefined;
  /** What choosing the starter of the next game is about: "Who starts?" */
  readonly firstQuestion: string;
  /** Whether the format itself says how many games a match has. */
  fixesLength?(variant: Variant): boolean;
  /** The whole page of a table that has a `stage`, outside its games. */
  readonly Stage?: ComponentType<StageProps>;
  readonly decks?: {
    /** Whether the table deals the cards, so that no deck is brought. */
    areDealt?(variant: Variant): boolean;
    severalFor?(variant: Variant): SeveralDecks<Variant, Deck> | undefined;
    /** What is offered to the player, and to a bot. */
    readonly initial: readonly [Deck, Deck];
    /** For a format whose decks fit no other: a name for their kind, and what to offer in place of `initial`. */
    kindFor?(variant: Variant): { readonly name: string; readonly initial: readonly [Deck, Deck] } | undefined;
    readonly Field: ComponentType<Editing<Deck> & { label: string; variant: Variant }>;
    /** It marks what differs from the deck that was `brought`. */
    readonly Sideboard: ComponentType<Editing<Deck> & { brought?: Deck }>;
    /** Shows a list that cannot be changed. */
    readonly List: ComponentType<{ deck: Deck }>;
    /** A deck that was chosen earlier, with the edits made to it since. */
    latest?(deck: Deck): Promise<Deck>;
    /** As the server reads it. */
    write(deck: Deck): Promise<string>;
  };
}

export function useOffer(game: string): Offer {
  const offer = use(loadOffers())[game];
  if (!offer) throw new Error(`This page does not know the game "${game}".`);
  return offer;
}
