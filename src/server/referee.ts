/** What the club needs to read from a game's open view: who is out, who leads, and how it ends when time is up. */
import type { Seat } from '../core/rules.ts';
import { capitalized } from '../core/text.ts';
import type { RealmsView } from '../realms/view/shapes.ts';
import type { GameId } from '../table/games.ts';
import type { DeckList } from '../unlimited/decks/deck-list.ts';
import type { View } from '../unlimited/view/shapes.ts';
import type { Holding } from './games/stages/building.ts';

export interface Referee<Sight = unknown, Deck = unknown> {
  isOut(view: Sight, seat: Seat): boolean;
  /** What each seat has left to lose. */
  health(view: Sight): number[];
  /** Who takes a game that must be won, when their health is level. */
  favoured(view: Sight): Seat;
  /** How far the game has got, as a number that only grows. */
  progress(view: Sight): number;
  /** When time is called: the progress at which the game stops, and that in words. */
  lastCall(view: Sight): { stopsAt: number; words: string };
  /** The deck lists in what a player brings to a table. */
  listsIn(deck: Deck): unknown[];
  /** Of one that was brought whole. */
  deckTitle(deck: Deck): string | undefined;
}

const hpLeft = ({ sides }: View): number[] => sides.map(({ base }) => Math.max(0, base.hp - base.damage));

/** Without the card tables, which a server for Star Realms alone never loads. */
const titleOf = ({ name, leaders }: DeckList): string =>
  name || leaders.map((id) => id.split('-').map(capitalized).join(' ')).join(' and ');

const unlimited: Referee<View, DeckList | DeckList[] | Holding> = {
  isOut: (view, seat) => view.sides[seat]?.eliminated === true || hpLeft(view)[seat] === 0,
  health: hpLeft,
  favoured: ({ initiative }) => initiative,
  progress: ({ round, phase }) => 2 * round + Number(phase === 'regroup'),
  lastCall({ round, phase, sides }) {
    const present = Math.max(1, round);
    // Two finish the round and play one more action phase. More finish only the action phase.
    const last = sides.length === 2 || phase === 'regroup' ? present + 1 : present;
    return { stopsAt: 2 * last + 1, words: `The game ends with the action phase of round ${last}.` };
  },
  listsIn: (deck) => ('pool' in deck ? [deck.list ?? []] : [deck]).flat(),
  deckTitle: (deck) => ('pool' in deck ? undefined : [deck].flat().map(titleOf).join(', ')),
};

const realms: Referee<RealmsView> = {
  isOut: ({ players }, seat) => players[seat]?.out === true,
  health: ({ players }) => players.map(({ authority }) => Math.max(0, authority)),
  favoured: ({ players }) => players.findIndex(({ acting }) => acting),
  progress: ({ round }) => round,
  lastCall: ({ round }) => ({ stopsAt: round + 2, words: `The game ends once everyone has had turn ${round + 1}.` }),
  listsIn: () => [],
  deckTitle: () => undefined,
};

/** For a game that a host has added: it stops as soon as time is called. */
const plain: Referee = {
  isOut: () => false,
  health: () => [],
  favoured: () => 0,
  progress: () => 0,
  lastCall: () => ({ stopsAt: 0, words: 'The game ends now.' }),
  listsIn: (deck) => [deck],
  deckTitle: (deck) => (typeof deck === 'string' ? deck : undefined),
};

const REFEREES: Readonly<Record<GameId, Referee>> = { unlimited, realms };

export const refereeOf = (game: string): Referee => (Object.hasOwn(REFEREES, game) ? REFEREES[game as GameId] : plain);
