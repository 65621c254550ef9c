/** What the shell needs of a game, and the games that it has been given. It imports none: `main.tsx` installs them. */
import type { ComponentType } from 'react';
import type { GameTypes } from '../core/rules.ts';
import type { GameId } from '../table/games.ts';
import type { DeckShelf } from './account/deck-sync.ts';
import type { Pool } from './cards/pool.ts';
import type { IconName } from './kit/icon.tsx';
import type { PageEntry } from './kit/navigation.ts';
import type { Course } from './learn/course.ts';
import type { Rulebook } from './learn/rules/topic.ts';
import type { Tutorial } from './learn/tutorials/tutorial.ts';
import type { Offer } from './online/offers.ts';
import type { ReplaySupport } from './review/replay-support.ts';
import type { Board } from './table/board.ts';

/** Every page loads this, so all but a few words are fetched on demand. */
export interface WebGame<G extends GameTypes = GameTypes, Variant = unknown, Deck = unknown> {
  readonly title: string;
  readonly shortTitle: string;
  readonly icon: IconName;
  readonly tutorialCovers: string;
  /** Its section of the home page. Keep it light: it must not import the game's rules. */
  readonly HomeSection: ComponentType;
  /** More of it, further down that page. */
  readonly HomeShelf?: ComponentType;
  /** Those that only this game has. */
  readonly pages: readonly PageEntry[];
  board(): Promise<Board<G>>;
  replaySupport(): Promise<ReplaySupport<G>>;
  cardPool(): Promise<Pool>;
  rulebook(): Promise<Rulebook>;
  tutorial(): Promise<Tutorial<G>>;
  courses(): Promise<readonly Course[]>;
  onlineOffer(): Promise<Offer<Variant, Deck>>;
  /** The player's saved decks, which an account keeps on the server. */
  deckShelf?(): Promise<DeckShelf>;
}

/** Checks that the parts agree on the game's types, then forgets those: the shell hands a game only its own values. */
export const webGame = <G extends GameTypes, Variant, Deck>(game: WebGame<G, Variant, Deck>): WebGame =>
  game as unknown as WebGame;

/** By id. It has no prototype, so an id from an address or a file finds a game or nothing. */
export const games: Readonly<Record<string, WebGame>> = Object.create(null);

export function installGames(all: Readonly<Record<GameId, WebGame>>): void {
  Object.assign(games, all);
}

/** The one that is shown until the player chooses another. */
export const firstGameId = (): string => Object.keys(games)[0] ?? '';

/** A loader that gives the same promise each time, as React's `use` requires. */
function loader<Part>(load: (game: WebGame) => Promise<Part>): (id: string) => Promise<Part> {
  const loaded = new Map<string, Promise<Part>>();
  return (id) => {
    const game = games[id];
    if (!game) throw new Error(`This page cannot draw the game "${id}".`);
    const part = loaded.get(id) ?? load(game);
    loaded.set(id, part);
    return part;
  };
}

/** Likewise, for the same part of every game. */
function loaderOfAll<Part>(load: (game: WebGame) => Promise<Part>): () => Promise<Readonly<Record<string, Part>>> {
  let loaded: Promise<Record<string, Part>> | undefined;
  const entryOf = async ([id, game]: [string, WebGame]): Promise<[string, Part]> => [id, await load(game)];
  return () => {
    loaded ??= Promise.all(Object.entries(games).map(entryOf)).then(Object.fromEntries);
    return loaded;
  };
}

export const loadBoard = loader((game) => game.board());
export const loadReplaySupport = loader((game) => game.replaySupport());
export const loadCardPool = loader((game) => game.cardPool());
export const loadTutorial = loader((game) => game.tutorial());
export const loadCourses = loaderOfAll((game) => game.courses());
export const loadRulebooks = loaderOfAll((game) => game.rulebook());
export const loadOffers = loaderOfAll((game) => game.onlineOffer());
