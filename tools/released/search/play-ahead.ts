/**
 * Searches by playing ahead: each promising option is followed by a few moves of every seat,
 * in many deals that agree with what the seat knows. After each round of deals the worse half is dropped.
 *
 * Effort is counted in evaluations and not in time, so that a seed gives the same game on any machine.
 */
import type { Bot } from '../../../src/core/decision.ts';
import type { Random } from '../../../src/core/random.ts';
import type { GameTypes, Seat } from '../../../src/core/rules.ts';
import { bestLine, type Line, lineAfter } from './lines.ts';
import { candidates, valuesOf } from './look-ahead.ts';
import { chanceOf } from './network.ts';
import type { Foresight, Strategy } from './strategy.ts';
import { type Mind, worldFor, worldFrom } from './worlds.ts';

const MOST_CONTENDERS = 6;
/** Past these log-odds the game is as good as over, and the first impression is enough. */
const DECIDED = 5;
/** The first impression of an option counts as so many deals. */
const IMPRESSION = 2;

interface Contender {
  readonly option: number;
  total: number;
}

/** Mostly the chance of winning. The rest tells apart outcomes that are all but won or lost. */
const worth = (logOdds: number): number => chanceOf(logOdds) + 0.002 * logOdds;

/** The mean worth of the positions on the way, which is steadier than that of the last alone. */
function playOn<G extends GameTypes>(
  mind: Mind<G>,
  foresight: Foresight<G>,
  start: Line<G>,
  seat: Seat,
  luck: Random,
): number {
  const { rules, strategy } = mind;
  let { state, value } = start;
  let total = 0;
  for (let move = 1; move <= foresight.moves; move++) {
    if (!rules.result(state) && !foresight.isFarEnough?.(state)) {
      const mover = foresight.mover(state);
      const world = worldFrom(mind, state, mover, luck.fork());
      state = foresight.byHabit ? world(strategy.habit) : bestLine(strategy, world, mover).state;
      value = strategy.evaluate(state, seat);
    }
    total += move * worth(value);
  }
  return (2 * total) / (foresight.moves * (foresight.moves + 1));
}

export function playAhead<G extends GameTypes>(given: Mind<G>, foresight: Foresight<G>, scale = 1): Bot<G> {
  let spent = 0;
  const strategy: Strategy<G> = {
    ...given.strategy,
    evaluate(state, seat) {
      spent++;
      return given.strategy.evaluate(state, seat);
    },
  };
  const mind = { rules: given.rules, strategy };
  const byTotal = (a: Contender, b: Contender): number => b.total - a.total;
  return {
    looksAhead: true,
    withEffort: (effort) => playAhead(given, foresight, effort),
    choose(decision, random) {
      const options = candidates(strategy, decision);
      if (options.length === 1) return options[0] as number;
      const { seat } = decision.question;
      spent = 0;
      const values = valuesOf(mind, decision, options, random, IMPRESSION);
      const best = Math.max(...values);
      if (Math.abs(best) > DECIDED) return options[values.indexOf(best)] as number;
      // Options of exactly one value lead to the same position, in another order.
      const isContender = (value: number, i: number): boolean =>
        value >= best - foresight.hopeless && values.indexOf(value) === i;
      let contenders = options
        .map((option, i) => ({ option, total: IMPRESSION * worth(values[i] as number) }))
        .filter((_, i) => isContender(values[i] as number, i))
        .sort(byTotal)
        .slice(0, MOST_CONTENDERS);
      const rounds = Math.ceil(Math.log2(contenders.length));
      for (let round = 1; round <= rounds; round++) {
        while (spent < (scale * foresight.effort * round) / rounds) {
          const world = worldFor(mind, decision, random);
          const luck = random.fork();
          for (const contender of contenders) {
            const line = lineAfter(strategy, world, seat, contender.option);
            contender.total += playOn(mind, foresight, line, seat, luck.copy());
          }
        }
        contenders = contenders.sort(byTotal).slice(0, Math.ceil(contenders.length / 2));
      }
      return (contenders[0] as Contender).option;
    },
  };
}
