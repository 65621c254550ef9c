/** Points and tiebreakers, by the official rules for Star Wars: Unlimited. */
import { type Board, type EventState, isBye, swissRounds, winnerOf, winningSeat, winsNeeded } from './event.ts';
import { compare, type Fraction, fraction, mean } from './fraction.ts';

type Tally = [wins: number, losses: number, draws: number];

export interface Standing<Share = Fraction> {
  readonly entrant: number;
  readonly points: number;
  readonly matches: Readonly<Tally>;
  readonly games: Readonly<Tally>;
  /** The opponents' share of match points, the player's own share of games, and the opponents'. */
  readonly omw: Share;
  readonly gw: Share;
  readonly ogw: Share;
}

interface Sheet {
  points: number;
  readonly matches: Tally;
  readonly games: Tally;
  readonly opponents: number[];
}

type Scored = Pick<EventState, 'entrants' | 'rounds'> & {
  readonly settings: Pick<EventState['settings'], 'bestOf'>;
  readonly shape: Pick<EventState['shape'], 'pods'>;
};

const [WIN, LOSS, DRAW] = [0, 1, 2] as const;
const MATCH_POINTS = [3, 0, 1] as const;
const PLACE_POINTS = [5, 3, 2, 1, 0];
const FLOOR = fraction(1, 3);

const sum = (tally: Tally): number => tally[0] + tally[1] + tally[2];

function share(points: number, possible: number): Fraction {
  return 3 * points > possible ? fraction(points, possible) : FLOOR;
}

function note(sheet: Sheet, { players, score }: Board, seat: number, state: Scored): void {
  if (!score) {
    sheet.points += state.shape.pods ? (PLACE_POINTS[0] ?? 0) : MATCH_POINTS[WIN];
    sheet.matches[WIN]++;
    sheet.games[WIN] += winsNeeded(state.settings);
    return;
  }
  sheet.opponents.push(...players.toSpliced(seat, 1));
  const winner = winningSeat(score);
  if ('places' in score) {
    const place = score.places[seat] ?? players.length;
    const outcome = place > Math.min(...score.places) ? LOSS : winner === seat ? WIN : DRAW;
    sheet.points += PLACE_POINTS[place - 1] ?? 0;
    sheet.matches[outcome]++;
    sheet.games[outcome]++;
    return;
  }
  const outcome = winner === seat ? WIN : winner === undefined && !score.absent?.length ? DRAW : LOSS;
  sheet.points += MATCH_POINTS[outcome];
  sheet.matches[outcome]++;
  sheet.games[WIN] += score.wins[seat] ?? 0;
  sheet.games[LOSS] += score.absent?.includes(seat) ? winsNeeded(state.settings) : (score.wins[1 - seat] ?? 0);
  sheet.games[DRAW] += score.draws;
}

/** A round that someone missed before their last, or before now if they are still in, is a loss to nobody. */
function sheetsOf(state: Scored): Map<number, Sheet> {
  const rounds = swissRounds(state).map(
    ({ boards }) => new Map(boards.flatMap((board) => board.players.map((id) => [id, board]))),
  );
  const sheets = new Map<number, Sheet>();
  for (const { id, dropped } of state.entrants) {
    const counted = dropped ? rounds.slice(0, rounds.findLastIndex((round) => round.has(id)) + 1) : rounds;
    if (dropped && counted.length === 0) continue;
    const sheet: Sheet = { points: 0, matches: [0, 0, 0], games: [0, 0, 0], opponents: [] };
    for (const board of counted.map((round) => round.get(id))) {
      if (!board) {
        sheet.matches[LOSS]++;
        sheet.games[LOSS] += winsNeeded(state.settings);
      } else if (board.score || isBye(board)) note(sheet, board, board.players.indexOf(id), state);
    }
    sheets.set(id, sheet);
  }
  return sheets;
}

/** The best first, from the Swiss results that are in. */
export function swissStandings(state: Scored): Standing[] {
  const sheets = sheetsOf(state);
  const lots = new Map(state.entrants.map(({ id, lot }) => [id, lot]));
  const best = state.shape.pods ? (PLACE_POINTS[0] ?? 0) : MATCH_POINTS[WIN];
  const mw = ({ points, matches }: Sheet): Fraction => share(points, best * sum(matches));
  const gw = ({ games }: Sheet): Fraction => share(3 * games[WIN] + games[DRAW], 3 * sum(games));
  return [...sheets]
    .map(([entrant, sheet]): Standing => {
      const { points, matches, games } = sheet;
      const opponents = sheet.opponents.flatMap((id) => sheets.get(id) ?? []);
      const theirs = (figure: typeof mw): Fraction => (opponents.length > 0 ? mean(opponents.map(figure)) : FLOOR);
      return { entrant, points, matches, games, omw: theirs(mw), gw: gw(sheet), ogw: theirs(gw) };
    })
    .sort(
      (a, b) =>
        b.points - a.points ||
        compare(b.omw, a.omw) ||
        compare(b.gw, a.gw) ||
        compare(b.ogw, a.ogw) ||
        (lots.get(b.entrant) ?? 0) - (lots.get(a.entrant) ?? 0),
    );
}

/** Those of the cut come first, by how far they got; among equals, and after them, the Swiss order holds. */
export function standingsOf(state: Scored): Standing[] {
  const reach = new Map<number, number>();
  for (const [index, { seeds, boards }] of state.rounds.entries()) {
    for (const board of seeds ? boards : []) {
      const { players, score } = board;
      for (const [seat, id] of players.entries()) {
        const place = score && 'places' in score ? (score.places[seat] ?? 0) : (winnerOf(board) ?? id) === id ? 1 : 2;
        reach.set(id, 10 * (index + 1) - place);
      }
    }
  }
  return swissStandings(state).sort((a, b) => (reach.get(b.entrant) ?? 0) - (reach.get(a.entrant) ?? 0));
}
