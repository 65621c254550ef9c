/** A "win this phase" puzzle. docs/puzzles.md describes the file of them. */
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Decision } from '../../core/decision.ts';
import { Match } from '../../core/match.ts';
import { loadPosition } from '../positions/load-position.ts';
import { readPosition } from '../positions/read-position.ts';
import { EVERYONE } from '../rules/card.ts';
import type { Game } from '../rules/state.ts';
import { type Unlimited, unlimited } from '../unlimited.ts';
import type { Idea } from './ideas.ts';
import { bestBranch, LineTree } from './line-tree.ts';

export interface Puzzle {
  /** From the bots' game and the round in which it arose. Links and players' results refer to it. */
  readonly id: number;
  readonly rating: number;
  /** The one that gives away most comes first. */
  readonly ideas: readonly Idea[];
  /** How many sequences of picks win against the best defence. */
  readonly lines: number;
  /** The keys of the shortest, with those of the defence. */
  readonly solution: readonly string[];
  /** Written, with the solver in seat 0. */
  readonly position: unknown;
}

/** No puzzle has more winning lines. It is as many as the orders of four attacks. */
export const MOST_LINES = 24;
/** No puzzle takes more moves to explore, so a page can do that between two clicks. */
export const MOST_TRIES = 12_000;

export const GRADES = ['Easy', 'Medium', 'Hard', 'Expert'] as const;
export type Grade = (typeof GRADES)[number];
const LEAST_RATINGS: Readonly<Record<Grade, number>> = { Easy: 0, Medium: 1150, Hard: 1400, Expert: 1650 };

export const gradeOf = ({ rating }: Puzzle): Grade =>
  GRADES.findLast((grade) => rating >= LEAST_RATINGS[grade]) ?? 'Easy';

/** A line of JSON each, compressed with gzip. */
export const writePuzzles = (puzzles: readonly Puzzle[]): Uint8Array =>
  gzipSync(strToU8(puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join('')), { level: 9, mtime: 0 });

export const readPuzzles = (bytes: Uint8Array): Puzzle[] =>
  strFromU8(gunzipSync(bytes))
    .split('\n')
    .flatMap((line) => (line ? JSON.parse(line) : []));

/** The defender's hand lies open: a puzzle is no guessing game. */
export function openPuzzle(position: unknown): Game {
  const game = loadPosition(readPosition(position));
  for (const card of game.sides[1]?.hand ?? []) card.known = EVERYONE;
  return game;
}

export const matchOf = (position: unknown): Match<Unlimited> =>
  new Match(unlimited, openPuzzle(position), () => 'puzzle');

export const newTree = (mostTries = MOST_TRIES): LineTree => new LineTree({ mostLines: MOST_LINES, mostTries });

/** The best option for whoever is asked. */
export function bestOption(tree: LineTree, { step, state, question }: Decision<Unlimited>): number {
  return bestBranch(tree.branches(step.start, step.trail, state, question), question.seat)?.option ?? 0;
}
