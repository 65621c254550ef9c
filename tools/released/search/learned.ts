/** What a learned evaluation gives a game: two bots. */
import type { Bot } from '../../../src/core/decision.ts';
import type { GameTypes } from '../../../src/core/rules.ts';
import { lookAhead } from './look-ahead.ts';
import { playAhead } from './play-ahead.ts';
import type { Foresight } from './strategy.ts';
import type { Mind } from './worlds.ts';

export function learned<G extends GameTypes>(mind: Mind<G>, foresight: Foresight<G>): { normal: Bot<G>; hard: Bot<G> } {
  return { normal: lookAhead(mind), hard: playAhead(mind, foresight) };
}
