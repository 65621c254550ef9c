/** Glicko-2. Ratings are never stored: they are what the matches, taken in order, come to. */
import glicko2 from 'glicko2-lite';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  /** When it was last played for, in milliseconds since 1970. */
  readonly at: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface RatedMatch {
  readonly at: number;
  readonly sides: readonly [Contender, Contender];
  /** The first side's: 1, 0.5 or 0. */
  readonly score: number;
}

interface Contender {
  readonly id: string;
  readonly isBot: boolean;
}

export const UNRATED: Rating = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  at: Infinity,
  wins: 0,
  losses: 0,
  draws: 0,
};

/** A deviation above this makes a rating provisional. */
export const SURE_WITHIN = 150;

const TAU = 0.5;
/** Glicko-2's unit, in points of rating. */
const SCALE = 173.7178;
/** Each match is rated at once. Periods count only for how doubt grows while someone does not play. */
const PERIOD_MS = 7 * 24 * 3_600_000;

export function deviationAt({ deviation, volatility, at }: Rating, now: number): number {
  const periods = Math.max(0, now - at) / PERIOD_MS;
  return Math.min(UNRATED.deviation, Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2));
}

function after(own: Rating, other: Rating, score: number, at: number): Rating {
  const opponent: [number, number, number] = [other.rating, deviationAt(other, at), score];
  const { rating, rd, vol } = glicko2(own.rating, deviationAt(own, at), own.volatility, [opponent], { tau: TAU });
  return {
    rating,
    deviation: rd,
    volatility: vol,
    at,
    wins: own.wins + Number(score === 1),
    losses: own.losses + Number(score === 0),
    draws: own.draws + Number(score === 0.5),
  };
}

/** The new rating of each side that the match counts for. A person's is never moved by a bot. */
export function rate(ratings: ReadonlyMap<string, Rating>, { at, sides, score }: RatedMatch): [string, Rating][] {
  const ratingOf = ({ id }: Contender): Rating => ratings.get(id) ?? UNRATED;
  const moved = (own: Contender, other: Contender, points: number): [string, Rating][] =>
    other.isBot && !own.isBot ? [] : [[own.id, after(ratingOf(own), ratingOf(other), points, at)]];
  return [...moved(sides[0], sides[1], score), ...moved(sides[1], sides[0], 1 - score)];
}
