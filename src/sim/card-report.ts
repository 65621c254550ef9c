/** How each card of a deck is doing. */
import { at } from '../core/at.ts';
import { factsById } from '../unlimited/cards/all-facts.ts';
import { fullName } from '../unlimited/facts.ts';
import type { Deck } from '../unlimited/setup.ts';
import { type Gain, gainBetween, rateOf, rounded, scoreOf, type WinRate } from './rate.ts';
import { type CardUse, noUse, type Tally } from './tally.ts';

interface UseReport {
  /** How many copies reached the hand, and the shares of those that were played and resourced. */
  readonly seen: number;
  readonly played: number;
  readonly resourced: number;
  /** What having a copy early adds to the rate. Absent until there are games of both kinds. */
  readonly difference?: Gain;
  /** False if the bots hardly play it, so that its figures say little about the card. */
  readonly judged: boolean;
}

export interface CardReport extends Partial<UseReport> {
  readonly id: string;
  readonly name: string;
  readonly copies: number;
  readonly drawn: WinRate;
  readonly notDrawn: WinRate;
}

/** The bots hardly play a card that they play less often, of the times that they see it. */
export const LEAST_PLAYED = 0.1;
/** Before so many, an interval that leaves out 0 is nearly always luck. */
const LEAST_GAMES = 100;

export const ABOUT_THE_DIFFERENCE =
  'The difference is in points, between games with a copy in the opening hand or the next eight cards and games without. ' +
  'That is settled by the shuffle, so long games flatter no card.';

export function verdictOnCard({ judged, difference, seen, drawn, notDrawn }: CardReport): string {
  if (judged === false && seen) return 'The bots cannot judge it';
  if (!difference || drawn.games + notDrawn.games < LEAST_GAMES) return '';
  if (difference.low > 0) return 'Helps';
  return difference.high < 0 ? 'Hurts' : '';
}

function figuresOf({ seen, played, resourced, early, earlyWins }: CardUse, all: WinRate, repeats: number): UseReport {
  const share = (count: number): number => rounded(count / Math.max(1, seen));
  const [having, lacking] = [
    rateOf(earlyWins / repeats, early / repeats),
    rateOf((all.wins - earlyWins) / repeats, (all.games - early) / repeats),
  ];
  return {
    seen,
    played: share(played),
    resourced: share(resourced),
    ...(early > 0 && early < all.games && { difference: gainBetween(having, lacking) }),
    judged: share(played) >= LEAST_PLAYED,
  };
}

function worthOf({ drawn, notDrawn, difference, seen }: CardReport): number {
  if (seen !== undefined) return difference?.gain ?? -1;
  return drawn.games > 0 && notDrawn.games > 0 ? drawn.rate - notDrawn.rate : -1;
}

/**
 * Best first. `tally` has the deck as side 0. Where each shuffle was used in so many match-ups, `repeats`, the interval
 * counts it only once.
 */
export function cardReports(deck: Deck, tally: Tally, repeats = 1): CardReport[] {
  const all = scoreOf(at(tally.wins, 0), tally.games - tally.errors);
  const cards = [...new Set(deck.cards)].map((id): CardReport => {
    const { games, wins } = at(tally.drawn, 0)[id] ?? { games: 0, wins: 0 };
    const facts = factsById.get(id);
    return {
      id,
      name: facts ? fullName(facts) : id,
      copies: deck.cards.filter((other) => other === id).length,
      drawn: scoreOf(wins, games),
      notDrawn: scoreOf(all.wins - wins, all.games - games),
      ...(tally.uses && figuresOf(at(tally.uses, 0)[id] ?? noUse(), all, repeats)),
    };
  });
  return cards.sort((a, b) => worthOf(b) - worthOf(a));
}
