import { type Learned, learned } from '../bots/learned.ts';
import { type Bot, withEffort } from '../core/decision.ts';
import type { GameTypes } from '../core/rules.ts';
import { botOf, type GameKind } from '../table/games.ts';
import { weightsFromText } from './weights-text.ts';

export interface Pilots {
  /** A name for each seat. */
  readonly bots: readonly string[];
  /** Scales the thinking of the bots that can be scaled. */
  readonly effort?: number | undefined;
  /** For `normal` and `hard`, in place of the shipped ones; in base64. */
  readonly weights?: string | undefined;
}

/** Every batch of a run brings the same weights. */
let last: { weights: string; bots: Learned<GameTypes> } | undefined;

function withWeights<G extends GameTypes>(game: GameKind<G>, weights: string): GameKind<G> {
  if (last?.weights !== weights)
    last = { weights, bots: learned(game.rules, game.guide, () => weightsFromText(weights)) };
  const { normal, hard } = last.bots;
  return { ...game, bots: { ...game.bots, normal, hard } };
}

export function seatBots<G extends GameTypes>(shipped: GameKind<G>, { bots, effort = 1, weights }: Pilots): Bot<G>[] {
  const game = weights === undefined ? shipped : withWeights(shipped, weights);
  return bots.map((name) => withEffort(botOf(game, name), effort));
}
