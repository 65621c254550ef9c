/** What do I keep? One opening hand is played out with each choice that it offers, all on the same shuffles. */
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import { Match } from '../../core/match.ts';
import { listed } from '../../core/text.ts';
import { factsOf, nameOf } from '../../unlimited/decks/lookup.ts';
import { idOf } from '../../unlimited/rules/card.ts';
import { sideOf } from '../../unlimited/rules/state.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { unlimited } from '../../unlimited/unlimited.ts';
import type { Gain, WinRate } from '../rate.ts';
import { blockSize, type Inquiry, type Progress, shareSpent, type Terms, unstarted } from './inquiry.ts';
import { difference, extended, gainOf, type Streak, scoreOfStreak } from './streak.ts';
import { copiesIn } from './swaps.ts';

export interface Hand {
  readonly deck: Deck;
  readonly opponent: Deck;
  readonly cards: readonly string[];
  readonly hasInitiative: boolean;
  /** Some bases allow none. */
  readonly mayMulligan: boolean;
}

export interface HandTest extends Progress, Hand {
  /** No `resources` stands for the mulligan. */
  readonly choices: readonly { readonly resources: readonly string[]; readonly streak: Streak }[];
}

export interface ChoiceResult extends WinRate {
  readonly mulligan: boolean;
  readonly resources: readonly string[];
  /** Against the best choice. The intervals hold all at once, which allows for the best having been lucky. */
  readonly behind: Gain;
}

const byCost = (a: string, b: string): number => factsOf(a).cost - factsOf(b).cost || a.localeCompare(b);

export function dealHand(deck: Deck, opponent: Deck, hasInitiative: boolean, seed: string): Hand {
  const match = new Match(unlimited, unlimited.start({ decks: [deck, opponent], first: 0 }), () => seed);
  const cards = sideOf(match.state, 0).hand.map(idOf).sort(byCost);
  return { deck, opponent, cards, hasInitiative, mayMulligan: match.prompt(0)?.kind === 'mulligan' };
}

/** Throws `InputError` if the deck cannot deal these cards. */
export function handWith(hand: Hand, cards: readonly string[]): Hand {
  if (cards.length !== hand.cards.length)
    throw new InputError(`This deck opens with ${hand.cards.length} cards, not ${cards.length}.`);
  const lacking = cards.find((id) => copiesIn({ ...hand.deck, cards }, id) > copiesIn(hand.deck, id));
  if (lacking) throw new InputError(`The deck has only ${copiesIn(hand.deck, lacking)} of ${nameOf(lacking)}.`);
  return { ...hand, cards: cards.toSorted(byCost) };
}

export function startHandTest(hand: Hand, terms: Terms): HandTest {
  const pairs = hand.cards.flatMap((one, place) => hand.cards.slice(place + 1).map((other) => [one, other]));
  const different = [...new Map(pairs.map((pair) => [`${pair}`, pair])).values()];
  const choices = [...(hand.mayMulligan ? [[]] : []), ...different].map((resources) => ({ resources, streak: '' }));
  return { ...unstarted(terms), ...hand, choices };
}

export const handInquiry: Inquiry<HandTest> = {
  nextBlock(test) {
    const { deck, opponent, cards, hasInitiative, choices } = test;
    if (shareSpent(test) >= 1) return undefined;
    const first = hasInitiative ? 0 : 1;
    const plans = choices.map(({ resources }) => ({ decks: [deck, opponent], hand: { cards, first, resources } }));
    return { plans, shuffles: 'hand', from: at(choices, 0).streak.length, games: blockSize(test, plans.length) };
  },
  withBlock: (test, tallies) => ({
    ...test,
    choices: test.choices.map((choice, place) => ({ ...choice, streak: extended(choice.streak, at(tallies, place)) })),
  }),
};

/** Best first, and none before the first games. */
export function choiceResults({ choices, games }: HandTest): ChoiceResult[] {
  const ranked = choices.toSorted((a, b) => scoreOfStreak(b.streak).rate - scoreOfStreak(a.streak).rate);
  return (games === 0 ? [] : ranked).map(({ resources, streak }) => ({
    mulligan: resources.length === 0,
    resources,
    ...scoreOfStreak(streak),
    behind: gainOf(difference(streak, at(ranked, 0).streak), choices.length - 1),
  }));
}

export const choiceText = ({ resources }: Pick<ChoiceResult, 'resources'>): string =>
  resources.length === 0 ? 'Mulligan' : `Keep, and resource ${listed(resources.map((id) => factsOf(id).title))}`;

export function verdictOnHand(results: readonly ChoiceResult[]): string {
  const other = results.find(({ mulligan }) => mulligan !== results[0]?.mulligan);
  if (!other) return 'This base allows no mulligan.';
  if (other.behind.high < 0) return other.mulligan ? 'Keep this hand.' : 'Mulligan this hand.';
  return `${other.mulligan ? 'Keeping' : 'A mulligan'} is ahead, but it is too close to call.`;
}
