/** An event as plain data. Everything in this folder is a pure function of it, and knows no game and no server. */
import { InputError } from '../core/input-error.ts';

export interface Settings {
  readonly name: string;
  readonly game: string;
  /** The format, read by the game. */
  readonly variant: unknown;
  readonly bestOf: 1 | 3;
  /** With `mixed`, each player says how they play. */
  readonly play: 'paper' | 'online' | 'mixed';
  /** Null follows the official chart. */
  readonly rounds: number | null;
  readonly cut: 0 | 2 | 4 | 8 | null;
  /** Of a Swiss round; null for no limit. */
  readonly minutes: number | null;
  /** The move clock of online matches, in seconds. */
  readonly clock: { readonly allowance: number; readonly bank: number } | null;
  readonly rated: boolean;
  /** Whether bot accounts may join by themselves. */
  readonly bots: boolean;
  readonly listed: boolean;
}

/** What the format means for the event. */
export interface Shape {
  readonly label: string;
  /** Tables of three and four, ranked by place, and not matches of two. */
  readonly pods: boolean;
  /** Where decks come from. */
  readonly decks: 'none' | 'brought' | 'sealed' | 'drafted';
}

export interface Entrant {
  /** Counts from 1, in the order of entry. */
  readonly id: number;
  readonly name: string;
  /** At most one of these. Someone with neither has no device. */
  readonly guest?: string | undefined;
  readonly bot?: string | undefined;
  readonly kind?: 'account' | 'bot' | undefined;
  /** Plays with real cards. */
  readonly paper: boolean;
  /** Drawn at entry: the last tiebreaker, the higher first. */
  readonly lot: number;
  readonly deck?: unknown;
  /** The cards that they opened or drafted on a screen, with the deck that they last built from them. */
  readonly pool?: unknown;
  readonly dropped?: boolean;
}

/** Each list goes by seat. Whoever is `absent` loses, whatever the games say. */
export interface Games {
  readonly wins: readonly number[];
  readonly draws: number;
  readonly absent?: readonly number[] | undefined;
}

/** From 1; equals share the worse place. */
export interface Places {
  readonly places: readonly number[];
}

export type Score = Games | Places;

/** One table of one round. With a single player, it is a bye. */
export interface Board {
  /** Never used again in the event: a match that is to be played afresh gets a new one. */
  readonly id: number;
  readonly number: number;
  readonly players: readonly number[];
  readonly online: boolean;
  readonly score?: Score | undefined;
  /** The entrants who have offered a draw. */
  readonly offers?: readonly number[];
}

export interface Round {
  /** In a cut: the entrants who made it, the best first. */
  readonly seeds?: readonly number[] | undefined;
  readonly boards: readonly Board[];
  /** How many it was first paired for. */
  readonly field: number;
  /** In milliseconds since 1970. */
  readonly endsAt?: number | undefined;
}

export type EventPhase = 'open' | 'preparing' | 'running' | 'over' | 'cancelled';

export interface Organiser {
  readonly guest: string;
  readonly name: string;
}

export interface EventState {
  readonly id: string;
  /** A secret, from which all its chance comes. */
  readonly seed: string;
  readonly createdAt: number;
  readonly settings: Settings;
  readonly shape: Shape;
  readonly phase: EventPhase;
  /** The founder first. */
  readonly organisers: readonly Organiser[];
  readonly entrants: readonly Entrant[];
  /** The tables at which the cards are drafted. */
  readonly drafts: readonly Board[];
  readonly rounds: readonly Round[];
  readonly listsOpen: boolean;
  /** The highest ids given out so far. */
  readonly lastEntrant: number;
  readonly lastBoard: number;
}

export const MOST_ENTRANTS = 256;

export const INTENTIONAL_DRAW: Games = { wins: [0, 0], draws: 3 };

export const winsNeeded = ({ bestOf }: Pick<Settings, 'bestOf'>): number => (bestOf + 1) / 2;

export const isBye = ({ players }: Pick<Board, 'players'>): boolean => players.length === 1;

export const isDecided = (board: Pick<Board, 'players' | 'score'>): boolean =>
  isBye(board) || board.score !== undefined;

export const swissRounds = ({ rounds }: Pick<EventState, 'rounds'>): Round[] => rounds.filter(({ seeds }) => !seeds);

export const activeIn = ({ entrants }: Pick<EventState, 'entrants'>): Entrant[] =>
  entrants.filter(({ dropped }) => !dropped);

/** The seat that won outright, if one did. */
export function winningSeat(score: Score): number | undefined {
  if ('places' in score) return score.places.includes(1) ? score.places.indexOf(1) : undefined;
  const [first = 0, second = 0] = score.wins.map((wins, seat) => (score.absent?.includes(seat) ? -1 : wins));
  return first === second ? undefined : Number(second > first);
}

export function winnerOf(board: Pick<Board, 'players' | 'score'>): number | undefined {
  const seat = isBye(board) ? 0 : board.score && winningSeat(board.score);
  return seat === undefined ? undefined : board.players[seat];
}

export function entrantOf({ entrants }: Pick<EventState, 'entrants'>, id: number): Entrant {
  const entrant = entrants.find((each) => each.id === id);
  if (!entrant) throw new InputError('There is no such player in this event.');
  return entrant;
}
