import { type ComponentType, lazy } from 'react';
import type { ReplaySupport } from './review/replay-support.ts';
import type { Board } from './table/board.ts';

interface GameEntry {
  readonly title: string;
  /** Its section of the home page. Keep it light: it must not import the game's rules. */
  readonly HomeSection: ComponentType;
  /** Imports the module that exports its `Board` as `board`. */
  readonly board: () => Promise<{ board: unknown }>;
  /** Likewise its `ReplaySupport`. */
  readonly replaySupport: () => Promise<{ replaySupport: unknown }>;
}

/** The games that the page can draw, under the ids of table/games.ts. */
export const games: Readonly<Record<string, GameEntry>> = {
  unlimited: {
    title: 'Star Wars: Unlimited',
    HomeSection: lazy(async () => ({ default: (await import('./unlimited/home/home-section.tsx')).HomeSection })),
    board: () => import('./unlimited/board.ts'),
    replaySupport: () => import('./unlimited/replay-support.ts'),
  },
  realms: {
    title: 'Star Realms',
    HomeSection: lazy(async () => ({ default: (await import('./realms/home-section.tsx')).HomeSection })),
    board: () => import('./realms/board.tsx'),
    replaySupport: () => import('./realms/replay-support.ts'),
  },
};

/** A loader that gives the same promise each time, as React's `use` requires. */
function loader<Part>(load: (entry: GameEntry) => Promise<Part>): (game: string) => Promise<Part> {
  const loaded = new Map<string, Promise<Part>>();
  return (game) => {
    const entry = games[game];
    if (!entry) throw new Error(`This page cannot draw the game "${game}".`);
    const part = loaded.get(game) ?? load(entry);
    loaded.set(game, part);
    return part;
  };
}

export const loadBoard = loader(async (entry) => (await entry.board()).board as Board);
export const loadReplaySupport = loader(async (entry) => (await entry.replaySupport()).replaySupport as ReplaySupport);
