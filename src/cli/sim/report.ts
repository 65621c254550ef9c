/** What a simulation prints. */
import { counted } from '../../core/text.ts';
import type { Failure, Tally } from './tally.ts';

export interface Report {
  readonly games: number;
  /** What each entry of `wins` stands for. */
  readonly sides: readonly string[];
  readonly wins: readonly number[];
  /** Shares of the games that finished, each with its 95% interval. */
  readonly winRates: readonly Rate[];
  readonly draws: number;
  readonly errors: number;
  readonly firstPlayerWins: number;
  readonly actions: number;
  readonly seconds: number;
  readonly seed: string;
  readonly failures: readonly Failure[];
}

interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;
const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

/** Wilson's interval, which stays truthful near 0% and 100%, where the usual one shrinks to nothing. */
export function rateOf(wins: number, games: number): Rate {
  if (games === 0) return { rate: 0, low: 0, high: 1 };
  const square = Z_95 ** 2;
  const middle = (wins + square / 2) / (games + square);
  const reach = (Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
  return { rate: rounded(wins / games), low: rounded(Math.max(0, middle - reach)), high: rounded(middle + reach) };
}

export function reportOf(tally: Tally, sides: readonly string[], seed: string, seconds: number): Report {
  const { games, wins, draws, errors, firstPlayerWins, counts, failures } = tally;
  return {
    games,
    sides,
    wins,
    winRates: wins.map((count) => rateOf(count, games - errors)),
    draws,
    errors,
    firstPlayerWins,
    actions: 0,
    ...counts,
    seconds: rounded(seconds),
    seed,
    failures,
  };
}

const whole = (value: number): string => Math.round(value).toLocaleString('en');
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export function reportText(report: Report, counts: Tally['counts']): string {
  const { games, errors, seconds } = report;
  const finished = games - errors;
  const rows: [string, number][] = [
    ...report.sides.map((side, index): [string, number] => [side, report.wins[index] ?? 0]),
    ['First player', report.firstPlayerWins],
  ];
  const nameWidth = Math.max(...rows.map(([name]) => name.length));
  const winsWidth = Math.max(4, whole(games).length);
  const lines = rows.map(([name, wins]) => {
    const { rate, low, high } = rateOf(wins, finished);
    const figures = `${whole(wins).padStart(winsWidth)}  ${percent(rate).padStart(6)}`;
    return `${name.padEnd(nameWidth)}  ${figures}  ${percent(low)} to ${percent(high)}`;
  });
  const averages = Object.entries(counts).map(([name, count]) => `${(count / finished).toFixed(1)} ${name}`);
  return [
    `${''.padEnd(nameWidth)}  ${'Wins'.padStart(winsWidth)}    Rate  95% interval`,
    ...lines,
    '',
    `${whole(games)} ${games === 1 ? 'game' : 'games'}, ${counted(report.draws, 'draw')}, ${counted(errors, 'error')}.` +
      (averages.length > 0 ? ` A game has ${averages.join(' and ')} on average.` : ''),
    `${seconds.toFixed(2)} seconds, ${whole(games / Math.max(seconds, 1e-4))} games a second. Seed ${report.seed}.`,
  ].join('\n');
}
