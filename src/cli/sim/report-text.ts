/** What any simulation prints for people. */
import { at } from '../../core/at.ts';
import { counted } from '../../core/text.ts';
import { intervalText, rateText, scoreOf, type WinRate } from '../../sim/rate.ts';
import type { Report } from '../../sim/report.ts';
import type { Tally } from '../../sim/tally.ts';

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

/** The first column is set to the left, and the others to the right. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths = at(rows, 0).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const set = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(at(widths, 0)) : cell.padStart(at(widths, column));
  return rows.map((row) => row.map(set).join('  ').trimEnd()).join('\n');
}

export const SCORE_HEADINGS = ['Wins', 'Rate', '95% interval'];
export const scoreCells = (score: WinRate): string[] => [whole(score.wins), rateText(score), intervalText(score)];

export const firstPlayerRow = ({ firstPlayerWins, games, errors }: Report): string[] => [
  'First player',
  ...scoreCells(scoreOf(firstPlayerWins, games - errors)),
];

export function totalsText({ games, draws, errors, seconds, seed }: Report, counts: Tally['counts']): string {
  const pace = games / Math.max(seconds, 1e-4);
  const averages = Object.entries(counts).map(([name, count]) => `${(count / (games - errors)).toFixed(1)} ${name}`);
  return [
    `${whole(games)} ${games === 1 ? 'game' : 'games'}, ${counted(draws, 'draw')}, ${counted(errors, 'error')}.` +
      (games > errors ? ` A game has ${averages.join(' and ')} on average.` : ''),
    `${seconds.toFixed(2)} seconds, ${pace > 0 && pace < 10 ? pace.toPrecision(2) : whole(pace)} games a second. Seed ${seed}.`,
  ].join('\n');
}

export function reportText(report: Report, counts: Tally['counts']): string {
  const { sides, wins, games, errors } = report;
  const rows = sides.map((side, index) => [side, ...scoreCells(scoreOf(at(wins, index), games - errors))]);
  return `${columns([['', ...SCORE_HEADINGS], ...rows, firstPlayerRow(report)])}\n\n${totalsText(report, counts)}`;
}
