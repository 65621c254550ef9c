/** Comparing two ways of playing on the same shuffles, which takes out much of the luck. */
import { type Gain, rounded, scoreOf, type WinRate } from '../rate.ts';
import type { Tally } from '../tally.ts';

/** A letter for each game in order: `w` if the first deck won it, `l` if not, and `x` if it failed. */
export type Streak = string;

export function extended(streak: Streak, { games, listed = [] }: Tally): Streak {
  const letters = Array<string>(games).fill('x');
  for (const { game, winners } of listed) letters[game - streak.length] = winners.includes(0) ? 'w' : 'l';
  return streak + letters.join('');
}

const countOf = (streak: Streak, letter: string): number => streak.split(letter).length - 1;

export const scoreOfStreak = (streak: Streak): WinRate =>
  scoreOf(countOf(streak, 'w'), streak.length - countOf(streak, 'x'));

export interface Estimate {
  readonly mean: number;
  readonly variance: number;
}

/** What `changed` adds to the rate of `usual`. Games are taken in twos, since two may share a seed. */
export function difference(changed: Streak, usual: Streak): Estimate {
  // One game gained and one lost are imagined, so that a few equal results do not pass for certainty.
  let [count, sum, squares] = [0, 0, 0.5];
  for (let game = 0; game + 1 < Math.min(changed.length, usual.length); game += 2) {
    const [one, other] = [changed.slice(game, game + 2), usual.slice(game, game + 2)];
    if (`${one}${other}`.includes('x')) continue;
    const gain = (countOf(one, 'w') - countOf(other, 'w')) / 2;
    count++;
    sum += gain;
    squares += gain ** 2;
  }
  if (count < 2) return { mean: sum, variance: 1 };
  return { mean: sum / count, variance: (squares - sum ** 2 / count) / (count - 1) / count };
}

/** Standard errors for 95%, when so many intervals are to hold all at once (Bonferroni), from one up. */
const REACHES = [1.96, 2.24, 2.39, 2.5, 2.58, 2.64, 2.69, 2.73, 2.77, 2.81, 2.84, 2.87, 2.89, 2.91, 2.94];
const WIDEST_REACH = 3.2;

export function gainOf({ mean, variance }: Estimate, among: number): Gain {
  const reach = (REACHES[among - 1] ?? WIDEST_REACH) * Math.sqrt(variance);
  return { gain: rounded(mean), low: rounded(Math.max(-1, mean - reach)), high: rounded(Math.min(1, mean + reach)) };
}

/** Two independent estimates of one thing, each counting for its precision. */
export function combined(one: Estimate, other: Estimate): Estimate {
  const variance = 1 / (1 / one.variance + 1 / other.variance);
  return { mean: variance * (one.mean / one.variance + other.mean / other.variance), variance };
}
