/** Reports for spreadsheets. */
import Papa from 'papaparse';
import { at } from '../core/at.ts';
import { type ExperimentReport, meetingsOf, type Showing } from './experiment.ts';
import { scoreOf, type WinRate } from './rate.ts';
import type { Report } from './report.ts';

type Cell = string | number;

/** A deck named `=1+1` gets an apostrophe in front, or a spreadsheet would run it. */
const csvOf = (rows: Cell[][]): string =>
  `${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/, newline: '\n' })}\n`;

const scoreHeadings = (prefix: string): string[] =>
  ['games', 'wins', 'rate', 'low', 'high'].map((name) => prefix + name);

const scoreCells = ({ games, wins, rate, low, high }: WinRate): Cell[] =>
  games === 0 ? [0, 0, '', '', ''] : [games, wins, rate, low, high];

export function sidesCsv({ sides, wins, games, errors }: Report): string {
  const rows = sides.map((side, index) => [side, ...scoreCells(scoreOf(at(wins, index), games - errors))]);
  return csvOf([['side', ...scoreHeadings('')], ...rows]);
}

/** A row for each deck and opponent, and for a deck with several, one with no opponent for all of them. */
export function matchUpsCsv(report: ExperimentReport): string {
  const cells = ({ overall, onThePlay, onTheDraw, draws, meanRounds }: Showing): Cell[] => [
    ...[overall, onThePlay, onTheDraw].flatMap(scoreCells),
    draws,
    meanRounds,
  ];
  const rows = report.decks.flatMap((deck, place) => {
    const each = meetingsOf(report, place).map((met) => [
      deck.name,
      at(report.decks, met.opponent).name,
      ...cells(met),
    ]);
    return each.length > 1 ? [...each, [deck.name, '', ...cells(deck)]] : each;
  });
  return csvOf([
    ['deck', 'opponent', ...['', 'play_', 'draw_'].flatMap(scoreHeadings), 'ties', 'mean_rounds'],
    ...rows,
  ]);
}

export function cardsCsv({ decks }: ExperimentReport): string {
  const rows = decks.flatMap((deck) =>
    deck.cards.map(({ id, name, copies, drawn, notDrawn, played, resourced, difference, judged }) => [
      ...[deck.name, name, id, copies],
      ...[drawn, notDrawn].flatMap(scoreCells),
      ...[played, resourced, difference?.gain, difference?.low, difference?.high].map((share) => share ?? ''),
      `${judged ?? ''}`,
    ]),
  );
  const uses = ['played', 'resourced', 'difference', 'difference_low', 'difference_high', 'judged'];
  return csvOf([
    ['deck', 'card', 'id', 'copies', ...['drawn_', 'not_drawn_'].flatMap(scoreHeadings), ...uses],
    ...rows,
  ]);
}
