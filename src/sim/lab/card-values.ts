/**
 * A first guess at every swap from one set of games. The deck is played with the spare cards shuffled in, and each
 * game says a little about every card at once, where a game with one swap would speak of that swap alone.
 */
import { at } from '../../core/at.ts';
import { copiesOf, type Entry } from '../../unlimited/decks/deck-list.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { LEAST_PLAYED } from '../card-report.ts';
import { EARLY_DRAWS } from '../card-uses.ts';
import { noUse, type Tally } from '../tally.ts';
import { combined, type Estimate } from './streak.ts';
import { copiesIn, type Swap } from './swaps.ts';

/** So many different spare cards go into one deck, which then still plays like itself. */
const SPARES_A_DECK = 6;
const EARLY_CARDS = 6 + EARLY_DRAWS;
/** What is assumed of one copy before any game, in win rate: being played counts so much, and cards differ by so much. */
const [WORTH_OF_PLAYING, SPREAD] = [0.025, 0.008];
/** A share played is taken as the usual one until the card has been seen about so often. */
const [USUALLY_PLAYED, DOUBTED_SIGHTINGS] = [0.5, 4];

export function surveyDecks(deck: Deck, spares: readonly Entry[]): Deck[] {
  const count = Math.ceil(spares.length / SPARES_A_DECK);
  return Array.from({ length: count }, (_, group) => ({
    ...deck,
    cards: [...deck.cards, ...copiesOf(spares.filter((_, place) => place % count === group))],
  }));
}

export function sharePlayed(id: string, tallies: readonly Tally[]): number {
  const total = (field: 'seen' | 'played'): number =>
    tallies.reduce((sum, { uses }) => sum + (uses?.[0]?.[id]?.[field] ?? 0), 0);
  return (total('played') + USUALLY_PLAYED * DOUBTED_SIGHTINGS) / (total('seen') + DOUBTED_SIGHTINGS);
}

/**
 * Whether a swap takes out a card that is played, while the deck has as many copies of one that hardly is. Any card can
 * be a resource, so only misplaying it can make a card worse than one that is nothing else.
 */
export function sparesIdleCard(deck: Deck, tallies: readonly Tally[]): (swap: Swap) => boolean {
  const idle = [...new Set(deck.cards)]
    .map((id) => ({ copies: copiesIn(deck, id), played: sharePlayed(id, tallies) }))
    .filter(({ played }) => played < LEAST_PLAYED);
  return (swap) =>
    idle.some(({ copies, played }) => copies >= swap.copies && 2 * played < sharePlayed(swap.out, tallies));
}

/** What one copy adds to the deck's rate, beside its other cards. */
function worthOfCopy(id: string, decks: readonly Deck[], tallies: readonly Tally[]): Estimate {
  const surveys = tallies.flatMap((tally, place) => {
    const deck = at(decks, place);
    return deck.cards.includes(id) ? { deck, tally, ...(tally.uses?.[0]?.[id] ?? noUse()) } : [];
  });
  const played = Math.min(sharePlayed(id, tallies), USUALLY_PLAYED);
  // Cards that are only ever resourced are all alike.
  let value = { mean: WORTH_OF_PLAYING * played, variance: (SPREAD ** 2 * played) / USUALLY_PLAYED };
  for (const { deck, tally, early, earlyWins } of surveys) {
    const late = tally.games - tally.errors - early;
    if (early === 0 || late === 0) continue;
    const gain = earlyWins / early - (at(tally.wins, 0) - earlyWins) / late;
    const share = EARLY_CARDS / deck.cards.length;
    // From having one or more early, to one copy more in the list.
    const scale = (1 - (1 - share) ** copiesIn(deck, id)) / copiesIn(deck, id);
    const seen = {
      mean: scale * gain + WORTH_OF_PLAYING * USUALLY_PLAYED,
      variance: scale ** 2 * 0.25 * (1 / early + 1 / late),
    };
    value = combined(value, seen);
  }
  return value;
}

export function guesser(decks: readonly Deck[], tallies: readonly Tally[]): (swap: Swap) => Estimate {
  const ids = new Set(decks.flatMap(({ cards }) => cards));
  const values = new Map([...ids].map((id) => [id, worthOfCopy(id, decks, tallies)]));
  return (swap) => {
    const [gained, lost] = [values.get(swap.in), values.get(swap.out)] as [Estimate, Estimate];
    return {
      mean: swap.copies * (gained.mean - lost.mean),
      variance: swap.copies ** 2 * (gained.variance + lost.variance),
    };
  };
}
