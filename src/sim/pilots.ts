import type { Bot } from '../core/decision.ts';
import type { GameTypes } from '../core/rules.ts';
import { botOf, type GameKind } from '../table/games.ts';

export interface Pilots {
  /** A name for each seat. */
  readonly bots: readonly string[];
  /** Scales the thinking of the bots that can be scaled. */
  readonly effort?: number | undefined;
}

export function seatBots<G extends GameTypes>(game: GameKind<G>, { bots, effort = 1 }: Pilots): Bot<G>[] {
  return bots.map((name) => {
    const bot = botOf(game, name);
    return effort === 1 ? bot : (bot.withEffort?.(effort) ?? bot);
  });
}
