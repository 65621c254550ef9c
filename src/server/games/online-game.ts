/** What the server needs to know of a game beyond its rules: its formats, and what a player brings. */
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import type { Terms } from '../../sim/lab/inquiry.ts';
import type { Tuning } from '../../sim/lab/tuning.ts';
import { type GameId, type GameKind, loadGame } from '../../table/games.ts';
import type { Staging } from './staging.ts';

/** Each method that reads throws `InputError`, and returns JSON fit to store. */
export interface OnlineGame<Variant = unknown, Deck = unknown> {
  readonly game: GameKind;
  /** `bestOf` is given by a format that allows only one, and `cooperative` by one whose seats are all on one side. */
  readVariant(json: unknown): { variant: Variant; seats: number; label: string; bestOf?: 1 | 3; cooperative?: boolean };
  /** Between the games of a match, `before` is the deck that the player has used so far. */
  readDeck(variant: Variant, json: unknown, before?: Deck): Deck;
  /** `first` is the seat that starts; without it, chance decides as the game's rules say. */
  setup(variant: Variant, decks: readonly Deck[], first: Seat | undefined): unknown;
  /** For a format whose decks are settled at the table. Its stage then gives the set-up. */
  staging?(variant: Variant): Staging | undefined;
  /** For a game with sideboards: a bot's search for its plan, if it has anything to bring in, and its deck by that plan. */
  readonly botSideboarding?: {
    start(own: Deck, other: Deck, terms: Omit<Terms, 'bot'>): Tuning | undefined;
    deckBy(own: Deck, tuning: Tuning): Deck;
  };
}

export type OnlineGames = Readonly<Record<string, () => Promise<OnlineGame>>>;

export const ONLINE_GAMES: Readonly<Record<GameId, () => Promise<OnlineGame>>> = {
  unlimited: async () => {
    const others = (await import('./unlimited.ts')).unlimitedOnline(await loadGame('unlimited'));
    return (await import('./limited.ts')).withLimited(others);
  },
  realms: async () => (await import('./realms.ts')).realmsOnline,
};

export async function loadOnlineGame(games: OnlineGames, id: string): Promise<OnlineGame> {
  const load = Object.hasOwn(games, id) ? games[id] : undefined;
  if (!load) throw new InputError(`There is no game "${id}" on this server.`);
  return load();
}
