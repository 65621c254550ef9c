import type { Bot } from '../../core/decision.ts';
import type { Realms } from '../realms.ts';

/** Uniform among the legal options, but it ends its turn only with nothing left to play or to attack. */
export const random: Bot<Realms> = {
  looksAhead: false,
  choose({ question: { purpose, options } }, chance) {
    const busy = purpose === 'turn' && options.some(({ kind }) => kind === 'play' || kind.startsWith('attack'));
    // Ending the turn is always the last option.
    return chance.below(busy ? options.length - 1 : options.length);
  },
};
