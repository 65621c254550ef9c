/**
 * Searches by playing ahead: each promising option is followed by some moves of the one-move look-ahead for every
 * seat, in many deals that agree with what the seat knows. After each round of deals the worse half is dropped.
 *
 * Effort is counted in evaluations and not in time, so that a seed gives the same game on any machine.
 */
import type { Bot } from '../core/decision.ts';
import type { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import type { Foresight, Strategy } from '../core/strategy.ts';
import { bestLine, lineAfter } from './lines.ts';
import { candidates, valuesOf } from './look-ahead.ts';
import { chanceOf } from './network.ts';
import { type Mind, worldFor, worldFrom } from './worlds.ts';

const MOST_CONTENDERS = 6;
/** An option that looks this much worse than the best, in log-odds, is not played out. */
const HOPELESS = 0.8;
/** The first impression of an option counts as so many deals. */
const IMPRESSION = 2;

interface Contender {
  readonly option: number;
  total: number;
}

/** Mostly the chance of winning. The rest tells apart outcomes that are all but won or lost. */
const worth = (logOdds: number): number => chanceOf(logOdds) + 0.002 * logOdds;

function playOn<G extends GameTypes>(
  mind: Mind<G>,
  foresight: Foresight<G>,
  start: G['state'],
  seat: Seat,
  luck: Random,
): number {
  let state = start;
  for (let moves = 0; !mind.rules.result(state) && !foresight.isFarEnough(state, seat, moves); moves++) {
    const mover = foresight.mover(state);
    state = bestLine(mind.strategy, worldFrom(mind, state, mover, luck.fork()), mover).state;
  }
  return mind.strategy.evaluate(state, seat);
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
      let contenders = options
        .map((option, i) => ({ option, total: IMPRESSION * worth(values[i] as number) }))
        .filter((_, i) => (values[i] as number) >= best - HOPELESS)
        .sort(byTotal)
        .slice(0, MOST_CONTENDERS);
      const rounds = Math.ceil(Math.log2(contenders.length));
      for (let round = 1; round <= rounds; round++) {
        while (spent < (scale * foresight.effort * round) / rounds) {
          const world = worldFor(mind, decision, random);
          const luck = random.fork();
          for (const contender of contenders) {
            const { state } = lineAfter(strategy, world, seat, contender.option);
            contender.total += worth(playOn(mind, foresight, state, seat, luck.copy()));
          }
        }
        contenders = contenders.sort(byTotal).slice(0, Math.ceil(contenders.length / 2));
      }
      return (contenders[0] as Contender).option;
    },
  };
}
