/**
 * The best way to finish a move in one world.
 *
 * A move is seldom one pick: an attack needs a defender, an event a target. Trying every combination would
 * multiply without bound, so the picks that follow the first are settled one at a time, with habits answering the rest.
 */
import type { GameTypes, Seat } from '../../../src/core/rules.ts';
import type { Strategy } from './strategy.ts';
import type { World } from './worlds.ts';

const USUAL_TRIALS = 40;

export interface Line<G extends GameTypes> {
  readonly value: number;
  readonly state: G['state'];
  /** The questions that the seat weighed, and its answers. */
  readonly questions: readonly G['question'][];
  readonly picks: readonly number[];
}

/** Plays the move with `given` as the seat's first answers. */
function playLine<G extends GameTypes>(
  strategy: Strategy<G>,
  world: World<G>,
  seat: Seat,
  given: readonly number[],
): Line<G> {
  const questions: G['question'][] = [];
  const picks: number[] = [];
  const state = world((question, now) => {
    const isFirst = picks.length === 0 && given.length > 0;
    if (question.seat !== seat || !(isFirst || strategy.weighs(question, now))) return strategy.habit(question, now);
    // Another deal can leave a question with fewer options.
    const pick = Math.min(given[picks.length] ?? strategy.habit(question, now), question.options.length - 1);
    questions.push(question);
    picks.push(pick);
    return pick;
  });
  return { value: strategy.evaluate(state, seat), state, questions, picks };
}

/** The best line that starts with `option`. */
export function lineAfter<G extends GameTypes>(
  strategy: Strategy<G>,
  world: World<G>,
  seat: Seat,
  option: number,
): Line<G> {
  return improved(strategy, world, seat, playLine(strategy, world, seat, [option]));
}

function improved<G extends GameTypes>(strategy: Strategy<G>, world: World<G>, seat: Seat, line: Line<G>): Line<G> {
  let best = line;
  if (line.picks.length < 2) return line;
  let trials = strategy.trials?.(line.questions[0] as G['question']) ?? USUAL_TRIALS;
  for (let depth = 1; depth < best.picks.length; depth++) {
    const { picks } = best;
    const question = best.questions[depth] as G['question'];
    if (strategy.isDetail?.(question)) continue;
    for (let other = 0; other < question.options.length; other++) {
      if (other === picks[depth] || strategy.skips?.(question, other)) continue;
      if (trials-- === 0) return best;
      const given = picks.slice(0, depth + 1);
      given[depth] = other;
      const tried = playLine(strategy, world, seat, given);
      if (tried.value > best.value) best = tried;
    }
  }
  return best;
}

/** The best line of all. */
export function bestLine<G extends GameTypes>(strategy: Strategy<G>, world: World<G>, seat: Seat): Line<G> {
  const habitual = playLine(strategy, world, seat, []);
  const [question] = habitual.questions;
  if (!question) return habitual;
  let best = improved(strategy, world, seat, habitual);
  for (let option = 0; option < question.options.length; option++) {
    if (option === habitual.picks[0] || strategy.skips?.(question, option)) continue;
    const line = lineAfter(strategy, world, seat, option);
    if (line.value > best.value) best = line;
  }
  return best;
}
