/** Standings and pairings for a spreadsheet. */
import Papa from 'papaparse';
import type { EventView } from '../../protocol/event-messages.ts';
import { namesAt, playerOf, resultInWords } from './wording.ts';

/** The mark at the start makes Excel read it as UTF-8. A name that looks like a formula stays text. */
const csvOf = (rows: unknown[][]): string => `\ufeff${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;

/** Records are in columns of their own: a spreadsheet would take 2-1-0 for a date. */
export function standingsCsv(view: EventView): string {
  const heads = [
    'Rank',
    'Player',
    'Points',
    'Wins',
    'Losses',
    'Draws',
    'Games won',
    'Games lost',
    'Games drawn',
    'OMW',
    'GW',
    'OGW',
    'Dropped',
  ];
  const rows = view.standings.map(({ entrant, points, matches, games, omw, gw, ogw }, index) => {
    const player = playerOf(view, entrant);
    return [
      index + 1,
      player?.name,
      points,
      ...matches,
      ...games,
      ...[omw, gw, ogw].map((share) => Number(share.toFixed(6))),
      player?.dropped ? 'yes' : '',
    ];
  });
  return csvOf([heads, ...rows]);
}

export function pairingsCsv(view: EventView): string {
  const boards = view.rounds.flatMap(({ name, boards }) => boards.map((board) => ({ name, board })));
  const seats = [...Array(Math.max(2, ...boards.map(({ board }) => board.players.length))).keys()];
  const figure = view.shape.pods ? 'Place' : 'Games won by';
  const heads = [
    'Round',
    'Table',
    ...seats.map((seat) => `Player ${seat + 1}`),
    ...seats.map((seat) => `${figure} ${seat + 1}`),
    'Games drawn',
    'Result',
  ];
  const rows = boards.map(({ name, board }) => {
    const { score, number } = board;
    const names = namesAt(view, board);
    const [figures, draws] = !score ? [] : 'places' in score ? [score.places] : [score.wins, score.draws];
    return [
      name,
      number,
      ...seats.map((seat) => names[seat]),
      ...seats.map((seat) => figures?.[seat]),
      draws,
      resultInWords(view, board),
    ];
  });
  return csvOf([heads, ...rows]);
}
