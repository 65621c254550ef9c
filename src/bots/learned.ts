/** What a learned evaluation gives a game: two bots, and an opinion of any position. */
import type { Bot, Decision } from '../core/decision.ts';
import type { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import type { Foresight } from '../core/strategy.ts';
import { lookAhead, valuesOf } from './look-ahead.ts';
import { chanceOf } from './network.ts';
import { playAhead } from './play-ahead.ts';
import type { Mind } from './worlds.ts';

/** Both answers rest only on what the seat knows. */
export interface Judge<G extends GameTypes> {
  /** The seat's chance of winning, from 0 to 1, in a state between steps. */
  chance(state: G['state'], seat: Seat): number;
  /** That chance after each option, followed up as well as the bot can. */
  weigh(decision: Decision<G>, random: Random): number[];
}

const DEALS_TO_JUDGE = 4;

export function learned<G extends GameTypes>(
  mind: Mind<G>,
  foresight: Foresight<G>,
): { normal: Bot<G>; hard: Bot<G>; judge: Judge<G> } {
  return {
    normal: lookAhead(mind),
    hard: playAhead(mind, foresight),
    judge: {
      chance: (state, seat) => chanceOf(mind.strategy.evaluate(state, seat)),
      weigh(decision, random) {
        const options = decision.question.options.map((_, option) => option);
        return valuesOf(mind, decision, options, random, DEALS_TO_JUDGE).map(chanceOf);
      },
    },
  };
}
