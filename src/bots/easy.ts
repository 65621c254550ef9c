/**
 * Looks one move ahead in one deal, by a fixed evaluation. The picks that follow the first are settled one at a time,
 * with the rule of thumb answering the rest. It is a fixed rung of the ladder, so it must go on playing as it does.
 */
import type { Bot } from '../core/decision.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import type { Strategy } from '../core/strategy.ts';
import { Determinization, type Searcher } from './search/determinization.ts';

const MOST_TRIALS = 40;

interface Trial {
  readonly value: number;
  /** The seat's answers to the questions that it weighed, and how many options each had. */
  readonly picks: readonly number[];
  readonly counts: readonly number[];
}

type Deal<G extends GameTypes> = Determinization<G, Searcher<G>>;

/** Plays the move with `given` as the seat's first answers. */
function trialOf<G extends GameTypes>(strategy: Strategy<G>, deal: Deal<G>, given: readonly number[]): Trial {
  const picks: number[] = [];
  const counts: number[] = [];
  const { state } = deal.play((question, now) => {
    if (question.seat !== deal.seat || (picks.length > 0 && !strategy.weighs(question, now)))
      return strategy.ruleOfThumb(question, now);
    const pick = Math.min(given[picks.length] ?? strategy.ruleOfThumb(question, now), question.options.length - 1);
    counts.push(question.options.length);
    picks.push(pick);
    return pick;
  });
  return { value: strategy.evaluate(state, deal.seat), picks, counts };
}

function valueAfter<G extends GameTypes>(strategy: Strategy<G>, deal: Deal<G>, option: number): number {
  let best = trialOf(strategy, deal, [option]);
  let trials = MOST_TRIALS;
  for (let depth = 1; depth < best.picks.length; depth++) {
    const { picks, counts } = best;
    for (let other = 0; other < (counts[depth] as number); other++) {
      if (other === picks[depth]) continue;
      if (trials-- === 0) return best.value;
      const tried = trialOf(strategy, deal, [...picks.slice(0, depth), other]);
      if (tried.value > best.value) best = tried;
    }
  }
  return best.value;
}

export function easyBot<G extends GameTypes>(rules: Rules<G>, strategy: Strategy<G>): Bot<G> {
  return {
    looksAhead: true,
    choose(decision, random) {
      const { question, state } = decision;
      if (question.options.length === 1) return 0;
      const usual = strategy.ruleOfThumb(question, state);
      if (!strategy.weighs(question, state)) return usual;
      const deal = Determinization.of({ rules, guide: strategy, work: 0 }, decision, random);
      const options = [usual, ...question.options.keys()].filter((option, place) => place === 0 || option !== usual);
      const values = options.map((option) =>
        strategy.canWait?.(question, option)
          ? strategy.evaluate(state, question.seat)
          : valueAfter(strategy, deal, option),
      );
      return options[values.indexOf(Math.max(...values))] as number;
    },
  };
}
