import { type ComponentType, lazy } from 'react';
import type { Board } from './table/board.ts';

interface GameEntry {
  readonly title: string;
  /** Its section of the home page. Keep it light: it must not import the game's rules. */
  readonly HomeSection: ComponentType;
  /** Imports the module that exports its `Board` as `board`. */
  readonly board: () => Promise<{ board: unknown }>;
}

/** The games that the page can draw, under the ids of table/games.ts. */
export const games: Readonly<Record<string, GameEntry>> = {
  unlimited: {
    title: 'Star Wars: Unlimited',
    HomeSection: lazy(async () => ({ default: (await import('./unlimited/home/home-section.tsx')).HomeSection })),
    board: () => import('./unlimited/board.ts'),
  },
  realms: {
    title: 'Star Realms',
    HomeSection: lazy(async () => ({ default: (await import('./realms/home-section.tsx')).HomeSection })),
    board: () => import('./realms/board.tsx'),
  },
};

const boards = new Map<string, Promise<Board>>();

/** The same promise each time, as React's `use` requires. */
export function loadBoard(game: string): Promise<Board> {
  const entry = games[game];
  if (!entry) throw new Error(`This page cannot draw the game "${game}".`);
  const board = boards.get(game) ?? entry.board().then((module) => module.board as Board);
  boards.set(game, board);
  return board;
}
