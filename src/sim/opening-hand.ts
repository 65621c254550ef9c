/** Games in which the first deck is dealt a given hand, and makes a given choice with it. */
import { at } from '../core/at.ts';
import type { Bot } from '../core/decision.ts';
import { Random } from '../core/random.ts';
import { idOf } from '../unlimited/rules/card.ts';
import type { Deck } from '../unlimited/setup.ts';
import { type Unlimited, unlimited } from '../unlimited/unlimited.ts';

export interface OpeningHand {
  readonly cards: readonly string[];
  /** The seat that has the initiative, in every game. */
  readonly first: number;
  /** The two cards to resource from it. None stands for a mulligan, after which the bot chooses. */
  readonly resources: readonly string[];
}

/** The first deck, listed in an order that the game's shuffle turns into that hand above a random rest. */
export function stackedDeck(decks: readonly Deck[], { cards: hand, first }: OpeningHand, seed: string): Deck {
  const deck = at(decks, 0);
  const random = Random.from(`${seed} 0`);
  // The deck with the initiative is shuffled first.
  if (first === 1) random.shuffle([...at(decks, 1).cards]);
  const places = [...deck.cards.keys()];
  random.shuffle(places);
  const rest = [...deck.cards];
  for (const id of hand) rest.splice(rest.indexOf(id), 1);
  const cards = [...deck.cards];
  for (const [depth, id] of [...rest, ...hand].entries()) cards[at(places, depth)] = id;
  return { ...deck, cards };
}

export const choosing = (bot: Bot<Unlimited>, { resources }: OpeningHand): Bot<Unlimited> => ({
  looksAhead: bot.looksAhead,
  choose(decision, random) {
    const { question, state } = decision;
    if (question.kind === 'mulligan')
      return unlimited.keys(state, question).indexOf(resources.length > 0 ? 'keep' : 'mulligan');
    if (question.kind !== 'resource' || state.phase !== 'setup' || resources.length === 0)
      return bot.choose(decision, random);
    const wanted = resources.at(-(question.left ?? 1));
    return question.options.findIndex((card) => card !== 'done' && idOf(card) === wanted);
  },
});
