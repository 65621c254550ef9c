/** A share of games, with its 95% interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export interface WinRate extends Rate {
  readonly games: number;
  readonly wins: number;
}

/** A difference of two shares, with its interval. */
export interface Gain {
  readonly gain: number;
  readonly low: number;
  readonly high: number;
}

export const Z_95 = 1.959964;

export const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

/** Wilson's interval, which stays truthful near 0% and 100%, where the usual one shrinks to nothing. */
export function rateOf(wins: number, games: number): Rate {
  if (games === 0) return { rate: 0, low: 0, high: 1 };
  const square = Z_95 ** 2;
  const middle = (wins + square / 2) / (games + square);
  const reach = (Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
  return { rate: rounded(wins / games), low: rounded(Math.max(0, middle - reach)), high: rounded(middle + reach) };
}

export const scoreOf = (wins: number, games: number): WinRate => ({ games, wins, ...rateOf(wins, games) });

/** Newcombe's interval, for two sets of games that have none in common. */
export function gainBetween(better: Rate, worse: Rate): Gain {
  const gain = better.rate - worse.rate;
  return {
    gain: rounded(gain),
    low: rounded(gain - Math.hypot(better.rate - better.low, worse.high - worse.rate)),
    high: rounded(gain + Math.hypot(better.high - better.rate, worse.rate - worse.low)),
  };
}

/** In points, with its sign. */
export const gainText = (gain: number | undefined): string =>
  gain === undefined ? '–' : `${gain < 0 ? '-' : '+'}${Math.abs(gain * 100).toFixed(1)}`;
export const gainIntervalText = (gain: Gain | undefined): string =>
  gain ? `${gainText(gain.low)} to ${gainText(gain.high)}` : '';

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** A dash where no game has been played, which is not the same as 0%. */
export const rateText = ({ games, rate }: WinRate): string => (games === 0 ? '–' : percent(rate));
export const intervalText = ({ games, low, high }: WinRate): string =>
  games === 0 ? '' : `${percent(low)} to ${percent(high)}`;
