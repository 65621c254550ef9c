/** A bot's choice, made here or, from a description in JSON, on another thread. */
import { at } from '../core/at.ts';
import { withEffort, within } from '../core/decision.ts';
import { Match } from '../core/match.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { botOf, type GameKind } from './games.ts';
import { answersOf, type PlayedStep } from './record.ts';
import { type Beginning, originOf } from './start.ts';

export interface BotTurn {
  readonly seat: Seat;
  readonly bot: string;
  readonly seed: string;
  /** The share of its usual thinking, if it is to do less. */
  readonly effort?: number;
  /** When it is to stop searching, however little it has done. Its answer then depends on the machine. */
  readonly withinMs?: number;
  /** The answer, if the host has settled it for the bot. */
  readonly key?: string;
}

export interface BotTask extends BotTurn, Beginning {
  readonly game: string;
  readonly steps: readonly PlayedStep[];
}

export function chooseKey<G extends GameTypes>(game: GameKind<G>, match: Match<G>, turn: BotTurn): string {
  if (turn.key !== undefined) return turn.key;
  const decision = match.decision(turn.seat);
  if (!decision) throw new Error(`Seat ${turn.seat} is not deciding`);
  const bot = withEffort(botOf(game, turn.bot), turn.effort ?? 1);
  return at(decision.keys, bot.choose(within(decision, turn.withinMs), Random.from(turn.seed)));
}

export function solve<G extends GameTypes>(game: GameKind<G>, task: BotTask): string {
  const match = new Match(
    game.rules,
    originOf(game, task),
    (step) => task.steps[step]?.seed ?? '',
    task.steps.map(answersOf),
  );
  return chooseKey(game, match, task);
}
