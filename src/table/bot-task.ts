/** A bot's choice, made here or, from a description in JSON, on another thread. */
import { at } from '../core/at.ts';
import { Match } from '../core/match.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { botOf, type Game } from './games.ts';
import type { PlayedStep } from './record.ts';
import { runAgain } from './resume.ts';

export interface BotTurn {
  readonly seat: Seat;
  readonly bot: string;
  readonly seed: string;
}

export interface BotTask extends BotTurn {
  readonly game: string;
  readonly setup: unknown;
  /** Where `steps` start, if not at the set-up. */
  readonly checkpoint: unknown;
  readonly steps: readonly PlayedStep[];
}

export function chooseKey<G extends GameTypes>(game: Game<G>, match: Match<G>, turn: BotTurn): string {
  const decision = match.decision(turn.seat);
  if (!decision) throw new Error(`Seat ${turn.seat} is not deciding`);
  return at(decision.keys, botOf(game, turn.bot).choose(decision, Random.from(turn.seed)));
}

export function solve<G extends GameTypes>(game: Game<G>, task: BotTask): string {
  const { rules } = game;
  const origin = task.checkpoint ? rules.restore(task.checkpoint) : rules.start(task.setup);
  const match = new Match(rules, origin, (step) => task.steps[step]?.seed ?? '');
  runAgain(match, task.steps);
  return chooseKey(game, match, task);
}
