/** How a bot sideboards in a best of three: by the lab's search for a plan, as far as that has come. */
import { InputError } from '../../core/input-error.ts';
import type { DeckList } from '../../unlimited/decks/deck-list.ts';
import { toDeck } from '../../unlimited/decks/to-deck.ts';
import type { Terms } from './inquiry.ts';
import { listWithSwap } from './swaps.ts';
import { planOf, startTuning, type Tuning } from './tuning.ts';

/** Nothing, if there is nothing that it could bring in. The bot knows the other's main deck, as it does in a game. */
export function startBotTuning(own: DeckList, other: DeckList, terms: Omit<Terms, 'bot'>): Tuning | undefined {
  try {
    const field = [{ deck: toDeck(other), weight: 1 }];
    return startTuning({ deck: toDeck(own), spares: own.sideboard, field, goal: 'plan' }, { ...terms, bot: 'normal' });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const listByPlan = (own: DeckList, tuning: Tuning): DeckList => planOf(tuning).reduce(listWithSwap, own);
