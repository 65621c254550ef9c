import type { Question } from '../rules/question.ts';
import type { State } from '../rules/state.ts';
import { costsNothing, ruleOfThumb } from './easy.ts';

/**
 * In a turn that it shares with a person, a bot plays its cards, so that their trade and combat are in the pools, and
 * then waits. It buys, attacks and scraps only once the person has ended their turn.
 */
export function besideAPerson(question: Question, state: State): number | 'wait' | 'think' {
  if (question.purpose !== 'turn') return 'think';
  const options = question.options.filter(
    (option) =>
      option.kind === 'play' || option.kind === 'mission' || (option.kind === 'use' && costsNothing(option.ability)),
  );
  const chosen = options.length > 0 ? options[ruleOfThumb({ ...question, options }, state, false)] : undefined;
  return chosen ? question.options.indexOf(chosen) : 'wait';
}
