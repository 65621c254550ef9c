/** How a game's end, or the end of a round's time, bears on the match. These only work things out. */
import type { Result, Seat } from '../../core/rules.ts';
import { refereeOf } from '../referee.ts';
import { ladderOf, type MatchResult, type Side } from '../storage/results.ts';
import type { RoomState, Sitter } from './state.ts';

/** Draws do not count, so a match could otherwise go on for ever. */
const MOST_GAMES = 5;

const winsIn = ({ seats }: RoomState, results: readonly Result[]): number[] =>
  seats.map((_, seat) => results.filter(({ winners }) => winners.includes(seat)).length);

/** Nobody, if all are level. */
export function leadersIn(state: RoomState, results: readonly Result[]): Seat[] {
  const wins = winsIn(state, results);
  const leaders = [...wins.keys()].filter((seat) => wins[seat] === Math.max(...wins));
  return leaders.length < wins.length ? leaders : [];
}

export function goesOn(state: RoomState, results: readonly Result[]): boolean {
  const { terms, fixture, lastCall, seats } = state;
  const needed = terms.bestOf === 3 ? 2 : Number(fixture?.decisive === true && seats.length === 2);
  return !lastCall && Math.max(...winsIn(state, results)) < needed && results.length < MOST_GAMES;
}

/** Who takes a game of two that may not be drawn. */
export function aheadIn({ terms }: RoomState, view: unknown): Seat {
  const referee = refereeOf(terms.game);
  const [first = 0, second = 0] = referee.health(view);
  return first === second ? referee.favoured(view) : Number(second > first);
}

/** Winners first, then by what is left of their health, then those who went out, the first out lowest. */
export function placesIn({ terms, seats, fallen = [] }: RoomState, view: unknown, winners: readonly Seat[]): number[] {
  const health = refereeOf(terms.game).health(view);
  const merits = seats.map((_, seat) => {
    if (winners.includes(seat)) return Infinity;
    return fallen.includes(seat) ? fallen.indexOf(seat) - seats.length : (health[seat] ?? 0);
  });
  return merits.map((own) => merits.filter((other) => other >= own).length);
}

/** Of a match of two that was played to some end. An event writes the results of its own tables. */
export function resultOf({
  id,
  terms,
  seats,
  winners = [],
  ending,
  fixture,
  results,
}: RoomState): MatchResult | undefined {
  const [first, second, third] = seats;
  if (!first || !second || third || fixture || (winners.length === 0 && (ending || results.length === 0)))
    return undefined;
  const side = ({ name, guest, bot, kind, deck }: Sitter): Side => ({
    name,
    guest,
    bot,
    kind,
    deck: deck ? refereeOf(terms.game).deckTitle(deck) : undefined,
  });
  const score = winners.length === 0 ? 0.5 : Number(winners.includes(0));
  return {
    id,
    table: id,
    ladder: ladderOf(terms),
    rated: terms.rated === true,
    sides: [side(first), side(second)],
    score,
  };
}
