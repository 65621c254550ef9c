/** An experiment of Unlimited decks: which of them meet, and what the games say of each deck, match-up and card. */
import { at } from '../core/at.ts';
import type { Deck } from '../unlimited/setup.ts';
import { type CardReport, cardReports } from './card-report.ts';
import type { Pilots } from './pilots.ts';
import { rateOf, rounded, scoreOf, type WinRate } from './rate.ts';
import { type Report, reportOf } from './report.ts';
import type { Results } from './run.ts';
import { addTally, emptyTally, type Failure, type Tally } from './tally.ts';
import type { Plan } from './unlimited-simulator.ts';

export interface Entrant {
  readonly name: string;
  readonly deck: Deck;
  readonly bot: string;
}

/** Two places in an experiment's entrants. */
export type Pair = readonly [number, number];

export interface Experiment extends Pick<Pilots, 'effort'>, Pick<Plan, 'withUses'> {
  readonly entrants: readonly Entrant[];
  readonly pairs: readonly Pair[];
  /** Each second deck of a pair brings shuffles of its own, so that a deck's games are all independent. */
  readonly isSalted?: boolean | undefined;
}

/** Each challenger against each deck of the field. */
export function gauntlet(challengers: readonly Entrant[], field: readonly Entrant[]): Experiment {
  const pairs = challengers.flatMap((_, a) => field.map((_, b): Pair => [a, challengers.length + b]));
  return { entrants: [...challengers, ...field], pairs };
}

/** Each deck against each other, once. */
export function matrix(entrants: readonly Entrant[]): Experiment {
  return { entrants, pairs: entrants.flatMap((_, a) => entrants.slice(a + 1).map((_, b): Pair => [a, a + 1 + b])) };
}

export function plansOf({ entrants, pairs, effort, withUses, isSalted }: Experiment): Plan[] {
  return pairs.map((pair) => {
    const seated = pair.map((place) => at(entrants, place));
    const salt = isSalted ? ` ${pair[1]}` : undefined;
    return { decks: seated.map(({ deck }) => deck), bots: seated.map(({ bot }) => bot), effort, withUses, salt };
  });
}

/** How one deck did, in one match-up or in all of its own. Draws count as games not won. */
export interface Showing {
  readonly overall: WinRate;
  readonly onThePlay: WinRate;
  readonly onTheDraw: WinRate;
  readonly draws: number;
  readonly meanRounds: number;
}

export interface DeckReport extends Showing {
  readonly name: string;
  readonly bot: string;
  /** Those whose drawing makes the most difference come first. */
  readonly cards: readonly CardReport[];
}

export interface MatchUpReport {
  /** Places in the report's `decks`. */
  readonly decks: Pair;
  readonly games: number;
  readonly errors: number;
  /** One for each of the two decks. The name is part of the released JSON. */
  readonly standings: readonly Showing[];
}

export interface ExperimentReport extends Report {
  readonly failures: readonly (Failure & { readonly decks: Pair })[];
  /** In all finished games. */
  readonly rounds: number;
  readonly effort: number;
  /** The mean over the match-ups of how far the share of decided games is from a half. */
  readonly meanDistance: number;
  readonly decks: readonly DeckReport[];
  readonly matchUps: readonly MatchUpReport[];
}

function showingOf(tally: Tally, side: number): Showing {
  const finished = tally.games - tally.errors;
  const wins = at(tally.wins, side);
  const onThePlay = scoreOf(at(tally.winsStarting, side), at(tally.starts, side));
  return {
    overall: scoreOf(wins, finished),
    onThePlay,
    onTheDraw: scoreOf(wins - onThePlay.wins, finished - onThePlay.games),
    draws: tally.draws,
    meanRounds: rounded((tally.counts.rounds ?? 0) / Math.max(1, finished)),
  };
}

/** `tally` has the deck as side 0, and all its opponents as side 1. */
function deckReport({ name, bot, deck }: Entrant, tally: Tally, repeats: number): DeckReport {
  return { name, bot, ...showingOf(tally, 0), cards: cardReports(deck, tally, repeats) };
}

function meanDistanceOf(tallies: readonly Tally[]): number {
  const distances = tallies.flatMap(({ wins: [a = 0, b = 0] }) => (a + b > 0 ? [Math.abs(a / (a + b) - 0.5)] : []));
  return rounded(distances.reduce((sum, distance) => sum + distance, 0) / Math.max(1, distances.length));
}

export function experimentReport(experiment: Experiment, results: Results): ExperimentReport {
  const { entrants, pairs, effort = 1, isSalted } = experiment;
  const total = emptyTally(entrants.length);
  const own = entrants.map(() => emptyTally(2));
  const matchUps = pairs.map((decks, index): MatchUpReport => {
    const tally = at(results.tallies, index);
    addTally(total, tally, decks);
    addTally(at(own, decks[0]), tally, [0, 1]);
    addTally(at(own, decks[1]), tally, [1, 0]);
    return { decks, games: tally.games, errors: tally.errors, standings: [showingOf(tally, 0), showingOf(tally, 1)] };
  });
  const repeats = (place: number): number => (isSalted ? 1 : pairs.filter((pair) => pair.includes(place)).length);
  const decks = entrants.map((entrant, place) => deckReport(entrant, at(own, place), repeats(place)));
  const failures = pairs.flatMap((pair, index) =>
    at(results.tallies, index).failures.map((failure) => ({ ...failure, decks: pair })),
  );
  const forfeits = pairs.flatMap((pair, index) =>
    (at(results.tallies, index).forfeits?.first ?? []).map((forfeit) => ({ ...forfeit, decks: pair })),
  );
  const sides = entrants.map(({ name, bot }) => `${name} (${bot})`);
  return {
    ...reportOf(total, sides, results),
    winRates: decks.map(({ overall }) => rateOf(overall.wins, overall.games)),
    failures: failures.slice(0, total.failures.length),
    ...(total.forfeits && { forfeits: { ...total.forfeits, first: forfeits.slice(0, total.forfeits.first.length) } }),
    rounds: total.counts.rounds ?? 0,
    effort,
    meanDistance: meanDistanceOf(results.tallies),
    decks,
    matchUps,
  };
}

export interface Meeting extends Showing {
  /** Places in the report's `decks` and `matchUps`. */
  readonly opponent: number;
  readonly matchUp: number;
}

/** A deck's match-ups, from its side. */
export function meetingsOf({ matchUps }: ExperimentReport, place: number): Meeting[] {
  return matchUps.flatMap(({ decks, standings }, matchUp) => {
    const side = decks.indexOf(place);
    return side < 0 ? [] : [{ ...at(standings, side), opponent: at(decks, 1 - side), matchUp }];
  });
}
