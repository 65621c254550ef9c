/** What the one-move look-ahead needs in order to play Unlimited like a sensible beginner. */

import { at } from '../../core/at.ts';
import type { Strategy } from '../../core/strategy.ts';
import type { Question } from '../rules/questions.ts';
import type { Game } from '../rules/state.ts';
import type { Unlimited } from '../unlimited.ts';
import { evaluate } from './evaluation.ts';
import { ruleOfThumb } from './rule-of-thumb.ts';

/** One move ahead shows nothing of what these are for. */
const BY_RULE_OF_THUMB: ReadonlySet<Question['kind']> = new Set(['first-player', 'mulligan', 'resource', 'name']);

/** No real phase has so many actions. Past it the bot passes, so that cards which undo each other cannot loop. */
const MOST_ACTIONS_A_SEAT = 60;

export const isEndless = (game: Game): boolean => game.actors.length >= MOST_ACTIONS_A_SEAT * game.sides.length;

export const easyStrategy: Strategy<Unlimited> = {
  evaluate,
  ruleOfThumb,
  canWait: ({ kind, options }, option) => kind === 'action' && ['blast', 'plan'].includes(at(options, option).kind),
  weighs: ({ kind }, game) => (kind === 'action' ? !isEndless(game) : !BY_RULE_OF_THUMB.has(kind)),
  opensStep: ({ kind }) => kind === 'action',
  goesOn: () => false,
};
