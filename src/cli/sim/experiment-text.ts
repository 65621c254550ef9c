/** An experiment of decks, printed for people. */
import { at } from '../../core/at.ts';
import { counted } from '../../core/text.ts';
import { ABOUT_THE_DIFFERENCE, verdictOnCard } from '../../sim/card-report.ts';
import { type DeckReport, type ExperimentReport, meetingsOf, type Showing } from '../../sim/experiment.ts';
import { gainIntervalText, gainText, rateText } from '../../sim/rate.ts';
import { columns, firstPlayerRow, SCORE_HEADINGS, scoreCells, totalsText } from './report-text.ts';

const SHOWING_HEADINGS = [...SCORE_HEADINGS, 'On the play', 'On the draw', 'Rounds'];

const showingCells = ({ overall, onThePlay, onTheDraw, meanRounds }: Showing): string[] => [
  ...scoreCells(overall),
  rateText(onThePlay),
  rateText(onTheDraw),
  meanRounds.toFixed(1),
];

const bestFirst = (a: Showing, b: Showing): number => b.overall.rate - a.overall.rate;

function pairText(report: ExperimentReport): string {
  const rows = report.decks.map((deck, place) => [at(report.sides, place), ...showingCells(deck)]);
  return columns([['', ...SHOWING_HEADINGS], ...rows, firstPlayerRow(report)]);
}

function challengerText(report: ExperimentReport, place: number): string {
  const rows = meetingsOf(report, place)
    .sort(bestFirst)
    .map((meeting) => [`  ${at(report.sides, meeting.opponent)}`, ...showingCells(meeting)]);
  const all = ['  All of them', ...showingCells(at(report.decks, place))];
  return columns([[`${at(report.sides, place)} against`, ...SHOWING_HEADINGS], ...rows, all]);
}

function matrixText(report: ExperimentReport): string {
  const ranked = report.decks.map((deck, place) => ({ ...deck, place })).sort(bestFirst);
  const label = (name: string, rank: number): string => `${`${rank + 1}`.padStart(2)} ${name}`;
  const rows = ranked.map((deck, rank) => [label(deck.name, rank), ...showingCells(deck)]);
  const grid = ranked.map(({ name, place }, rank) => {
    const scores = new Map(meetingsOf(report, place).map(({ opponent, overall }) => [opponent, overall]));
    const cells = ranked.map((other) => scores.get(other.place));
    return [label(name, rank), ...cells.map((score) => (score?.games ? (score.rate * 100).toFixed(0) : '–'))];
  });
  const reach = Math.max(...report.matchUps.map(({ standings: [a] }) => (a ? a.overall.high - a.overall.low : 0))) / 2;
  return [
    columns([[`Played by ${at(ranked, 0).bot}`, ...SHOWING_HEADINGS], ...rows, firstPlayerRow(report)]),
    columns([['Percent won against', ...ranked.map((_, rank) => `${rank + 1}`)], ...grid]),
    `A match-up's 95% interval reaches up to ${(reach * 100).toFixed(1)} points either way.`,
  ].join('\n\n');
}

export function cardsText({ name, cards }: Pick<DeckReport, 'name' | 'cards'>): string {
  const share = (value: number | undefined): string => (value === undefined ? '–' : `${Math.round(100 * value)}%`);
  const rows = cards.map((card) => [
    `${card.copies} ${card.name}`,
    ...[card.played, card.resourced].map(share),
    ...[card.drawn, card.notDrawn].map(rateText),
    gainText(card.difference?.gain),
    gainIntervalText(card.difference),
    verdictOnCard(card),
  ]);
  const headings = ['Played', 'Resourced', 'Drawn', 'Not drawn', 'Difference', '95% interval', ''];
  return `${columns([[`Win rate of ${name}`, ...headings], ...rows])}\n${ABOUT_THE_DIFFERENCE}`;
}

/** `challengers` is how many of the decks, from the first, met the others; none in a matrix. */
export function experimentText(report: ExperimentReport, challengers: number, withCards: boolean): string {
  const { decks, matchUps, actions, rounds, meanDistance } = report;
  const tested = decks.slice(0, challengers || undefined);
  let tables: string[];
  if (matchUps.length === 1) tables = [pairText(report)];
  else if (challengers > 0) tables = tested.map((_, place) => challengerText(report, place));
  else tables = [matrixText(report)];
  const cards = withCards ? (matchUps.length === 1 ? decks : tested).map(cardsText) : [];
  const distance = `The ${counted(matchUps.length, 'match-up')} are ${(meanDistance * 100).toFixed(1)} points from 50% on average.\n`;
  return [...cards, ...tables, (matchUps.length > 1 ? distance : '') + totalsText(report, { actions, rounds })].join(
    '\n\n',
  );
}
