/** The bots of Unlimited study a player's own decks. */
import type { Weights } from '../bots/network/weights.ts';
import { at } from '../core/at.ts';
import type { Random } from '../core/random.ts';
import type { Deck, Setup } from '../unlimited/setup.ts';
import type { Training } from './training.ts';

/** Low, so that a short study refines what the weights know and does not shake it. */
const RATE = 4e-4;

/** Each game is between one of `decks` and one of `opponents`. */
export function studyOf(
  decks: readonly Deck[],
  opponents: readonly Deck[],
  terms: { readonly from: Weights; readonly minutes: number; readonly seed: string },
): Training {
  const setup = (random: Random): Setup => ({
    decks: [decks, opponents].map((each) => at(each, random.below(each.length))),
    first: random.below(2),
  });
  return { game: 'unlimited', setup, rate: RATE, ...terms };
}
