import type { Bot } from '../../core/decision.ts';
import type { Unlimited } from '../unlimited.ts';

/** Uniform among the legal actions and answers, except that it always resources a card. */
export const random: Bot<Unlimited> = {
  looksAhead: false,
  choose({ question: { kind, options } }, chance) {
    const mayDecline = kind === 'resource' && options[options.length - 1] === 'done';
    return chance.below(mayDecline ? options.length - 1 : options.length);
  },
};
