/** Looks one move ahead in any game: it tries each option in an imagined world, and takes the one that ends best. */
import type { Bot, Decision } from '../../../src/core/decision.ts';
import type { Random } from '../../../src/core/random.ts';
import type { GameTypes } from '../../../src/core/rules.ts';
import { lineAfter } from './lines.ts';
import type { Strategy } from './strategy.ts';
import { type Mind, worldFor } from './worlds.ts';

/** The options worth trying, the habitual one first. */
export function candidates<G extends GameTypes>(strategy: Strategy<G>, { question, state }: Decision<G>): number[] {
  if (question.options.length === 1) return [0];
  const habit = strategy.habit(question, state);
  const options = [habit];
  if (!strategy.weighs(question, state)) return options;
  for (let option = 0; option < question.options.length; option++) {
    if (option !== habit && !strategy.skips?.(question, option)) options.push(option);
  }
  return options;
}

/** The mean evaluation after each option. All meet the same worlds, so that luck in the deal favours none of them. */
export function valuesOf<G extends GameTypes>(
  mind: Mind<G>,
  decision: Decision<G>,
  options: readonly number[],
  random: Random,
  care = 1,
): number[] {
  const { strategy } = mind;
  const { seat } = decision.question;
  const deals = care * (strategy.deals?.(decision.question) ?? 1);
  const values = options.map(() => 0);
  for (let deal = 0; deal < deals; deal++) {
    const world = worldFor(mind, decision, random);
    options.forEach((option, i) => {
      values[i] = (values[i] as number) + lineAfter(strategy, world, seat, option).value / deals;
    });
  }
  return values;
}

export function lookAhead<G extends GameTypes>(mind: Mind<G>): Bot<G> {
  return {
    looksAhead: true,
    choose(decision, random) {
      const options = candidates(mind.strategy, decision);
      if (options.length === 1) return options[0] as number;
      const values = valuesOf(mind, decision, options, random);
      return options[values.indexOf(Math.max(...values))] as number;
    },
  };
}
