/**
 * Looks one move ahead in any game: it tries each option in an imagined world, and takes the one that ends best.
 *
 * A move is seldom one pick: an attack needs a defender, an event a target. Trying every combination would
 * multiply without bound, so the picks that follow are settled one at a time, with habits answering the rest.
 */
import type { Bot, Decision } from '../core/decision.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';

/** What a game tells the search. None of it may read what the seat in question does not know. */
export interface Strategy<G extends GameTypes> {
  /** How good a state is for `seat`; higher is better. */
  evaluate(state: G['state'], seat: Seat): number;
  /** An answer given without thought, for any seat. It also wins ties. */
  habit(question: G['question'], state: G['state']): number;
  /** Whether the question is worth a search. If not, `habit` answers it. */
  weighs(question: G['question'], state: G['state']): boolean;
}

/** How many follow-up answers are tried for one option. */
const TRIALS = 60;

interface Line {
  readonly value: number;
  /** The seat's answers to the questions that it weighs, and how many options each had. */
  readonly picks: readonly number[];
  readonly widths: readonly number[];
}

/** Finishes the step with `given` as the seat's first answers. */
function playLine<G extends GameTypes>(
  strategy: Strategy<G>,
  decision: Decision<G>,
  world: Random,
  given: readonly number[],
): Line {
  const { seat } = decision.question;
  const picks: number[] = [];
  const widths: number[] = [];
  const after = decision.imagine(world.copy(), (question, state) => {
    const isOwn = question.seat === seat && (picks.length === 0 || strategy.weighs(question, state));
    if (!isOwn) return strategy.habit(question, state);
    const pick = given[picks.length] ?? strategy.habit(question, state);
    picks.push(pick);
    widths.push(question.options.length);
    return pick;
  });
  return { value: strategy.evaluate(after, seat), picks, widths };
}

function valueOfOption<G extends GameTypes>(
  strategy: Strategy<G>,
  decision: Decision<G>,
  world: Random,
  option: number,
): number {
  let best = playLine(strategy, decision, world, [option]);
  let trials = 0;
  for (let depth = 1; depth < best.picks.length; depth++) {
    const { picks, widths } = best;
    for (let other = 0; other < (widths[depth] ?? 0); other++) {
      if (other === picks[depth]) continue;
      if (trials++ === TRIALS) return best.value;
      const line = playLine(strategy, decision, world, [...picks.slice(0, depth), other]);
      if (line.value > best.value) best = line;
    }
  }
  return best.value;
}

export function lookAhead<G extends GameTypes>(strategy: Strategy<G>): Bot<G> {
  return {
    looksAhead: true,
    choose(decision, random) {
      const { question, state } = decision;
      if (question.options.length === 1) return 0;
      const habit = strategy.habit(question, state);
      if (!strategy.weighs(question, state)) return habit;
      // Every option meets the same world, so that luck in the deal favours none of them.
      const world = Random.from(`${random.below(2 ** 32)}`);
      let best = habit;
      let bestValue = valueOfOption(strategy, decision, world, habit);
      for (let option = 0; option < question.options.length; option++) {
        if (option === habit) continue;
        const value = valueOfOption(strategy, decision, world, option);
        if (value <= bestValue) continue;
        best = option;
        bestValue = value;
      }
      return best;
    },
  };
}
