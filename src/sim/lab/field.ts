/** Which deck? Each meets every deck of a field equally often, so the weights can still be changed afterwards. */
import { at } from '../../core/at.ts';
import type { Deck } from '../../unlimited/setup.ts';
import type { CardReport } from '../card-report.ts';
import { type Experiment, experimentReport, gauntlet, type Meeting, meetingsOf, plansOf } from '../experiment.ts';
import { type Rate, rounded, type WinRate, Z_95 } from '../rate.ts';
import { emptyTally, type Tally } from '../tally.ts';
import { blockSize, type Inquiry, type Progress, shareSpent, type Terms, unstarted, withTally } from './inquiry.ts';

export interface NamedDeck {
  readonly name: string;
  readonly deck: Deck;
}

export interface FieldTest extends Progress {
  readonly experiment: Experiment;
  /** How many of its entrants, from the first, are the player's. */
  readonly tested: number;
  readonly tallies: readonly Tally[];
}

export interface FieldMatchUp {
  readonly opponent: string;
  /** Its share of the field. */
  readonly share: number;
  readonly game: WinRate;
  readonly bestOfThree: number;
}

export interface FieldResult {
  readonly name: string;
  readonly game: Rate;
  readonly bestOfThree: Rate;
  /** Worst first. */
  readonly matchUps: readonly FieldMatchUp[];
  readonly cards: readonly CardReport[];
}

export function startFieldTest(decks: readonly NamedDeck[], field: readonly NamedDeck[], terms: Terms): FieldTest {
  const [own, others] = [decks, field].map((each) => each.map(({ name, deck }) => ({ name, deck, bot: terms.bot })));
  const experiment = { ...gauntlet(own ?? [], others ?? []), withUses: true, isSalted: true };
  return { ...unstarted(terms), experiment, tested: decks.length, tallies: experiment.pairs.map(() => emptyTally(2)) };
}

export const fieldInquiry: Inquiry<FieldTest> = {
  nextBlock(test) {
    if (shareSpent(test) >= 1) return undefined;
    const plans = plansOf(test.experiment);
    return { plans, shuffles: 'field', from: at(test.tallies, 0).games, games: blockSize(test, plans.length) };
  },
  withBlock: (test, tallies) => ({
    ...test,
    tallies: test.tallies.map((tally, place) => withTally(tally, at(tallies, place))),
  }),
};

/** Either player starts the first game, and the loser of a game starts the next. Nobody sideboards. */
export function bestOfThree(onThePlay: number, onTheDraw: number): number {
  const first = (onThePlay + onTheDraw) / 2;
  return first * (onTheDraw + (1 - onTheDraw) * onThePlay) + (1 - first) * onThePlay * onTheDraw;
}

/** One win and one loss are imagined, so that a short run of wins does not pass for certainty. */
const spreadOf = ({ wins, games }: WinRate): number => ((wins + 1) * (games - wins + 1)) / (games + 2) ** 2;

function expected(parts: readonly { share: number; rate: number; variance: number }[]): Rate {
  const rate = parts.reduce((sum, part) => sum + part.share * part.rate, 0);
  const reach = Z_95 * Math.sqrt(parts.reduce((sum, { share, variance }) => sum + share ** 2 * variance, 0));
  return { rate: rounded(rate), low: rounded(Math.max(0, rate - reach)), high: rounded(Math.min(1, rate + reach)) };
}

/** Best first, and none before the first games. `weights` has one for each deck of the field, and not all are 0. */
export function fieldResults(test: FieldTest, weights: readonly number[]): FieldResult[] {
  const { experiment, tested, tallies, seed, seconds, games } = test;
  if (games === 0) return [];
  const report = experimentReport(experiment, { tallies, seed, seconds, interrupted: false });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const partOf = ({ opponent, overall, onThePlay, onTheDraw }: Meeting) => ({
    opponent: at(report.decks, opponent).name,
    share: at(weights, opponent - tested) / total,
    game: overall,
    bestOfThree: bestOfThree(onThePlay.rate, onTheDraw.rate),
    variance: spreadOf(overall) / Math.max(1, overall.games),
  });
  const results = report.decks.slice(0, tested).map(({ name, cards }, place): FieldResult => {
    const parts = meetingsOf(report, place).map(partOf);
    // Near a rate p, a best of three changes 6p(1 - p) times as fast as one game.
    const matches = parts.map(({ share, game, bestOfThree: rate, variance }) => ({
      share,
      rate,
      variance: variance * (6 * spreadOf(game)) ** 2,
    }));
    const matchUps = parts.map(({ variance: _, ...part }) => ({
      ...part,
      share: rounded(part.share),
      bestOfThree: rounded(part.bestOfThree),
    }));
    return {
      name,
      game: expected(parts.map((part) => ({ ...part, rate: part.game.rate }))),
      bestOfThree: expected(matches),
      matchUps: matchUps.sort((a, b) => a.game.rate - b.game.rate),
      cards,
    };
  });
  return results.sort((a, b) => b.game.rate - a.game.rate);
}

/** The answer in a sentence, where decks are compared. */
export function verdictOnDecks([best, second]: readonly FieldResult[]): string | undefined {
  if (!best || !second) return undefined;
  const reach = Math.hypot(best.game.rate - best.game.low, second.game.high - second.game.rate);
  return best.game.rate - second.game.rate > reach
    ? `${best.name} does best against this field.`
    : `${best.name} is ahead, but too close to ${second.name} to call.`;
}
