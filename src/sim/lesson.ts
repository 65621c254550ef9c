/** One lane's share of a round of training, as plain data, and doing it: on a thread, or on another machine. */
import { type Marks, type Schedule, Trainer } from '../bots/training/trainer.ts';
import type { GameTypes } from '../core/rules.ts';
import { type GameId, loadGame } from '../table/games.ts';
import { weightsAsText, weightsFromText } from './weights-text.ts';

export interface Lesson {
  readonly game: GameId;
  /** A thread keeps the games and the optimiser of its last run, for as long as this stays the same. */
  readonly run: string;
  /** In base64. Without them it starts from nothing. */
  readonly weights: string | undefined;
  /** One for each game to play. */
  readonly setups: readonly unknown[];
  readonly seed: string;
  readonly schedule: Schedule;
}

export interface Learnt {
  readonly weights: string;
  readonly marks: Marks;
  readonly milliseconds: number;
}

let kept: { run: string; trainer: Trainer<GameTypes> } | undefined;

export async function learnLesson({ game, run, weights, setups, seed, schedule }: Lesson): Promise<Learnt> {
  const { rules, guide } = await loadGame(game);
  if (kept?.run !== run) kept = { run, trainer: new Trainer(rules, guide) };
  const { trainer } = kept;
  if (weights !== undefined) trainer.load(weightsFromText(weights));
  const began = performance.now();
  const marks = trainer.train(setups, seed, schedule);
  const milliseconds = performance.now() - began;
  return { weights: weightsAsText({ game, games: setups.length, tables: trainer.tables }), marks, milliseconds };
}
