import type { ComponentType } from 'react';
import type { Board } from './table/board.ts';

export interface GameEntry {
  readonly title: string;
  /** Its section of the home page. Keep it light: it must not import the game's rules or cards. */
  readonly HomeSection: ComponentType;
  readonly board: () => Promise<Board<never>>;
}

/** The games that the page can draw, by the names that the table knows them by. */
export const games: Readonly<Record<string, GameEntry>> = {};
