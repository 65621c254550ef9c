/** What the two New game dialogs remember. Decks are kept by name, so that one that has been edited since is up to date. */
import { MOST_SEATS, type MultiplayerFormat, rulesetOf } from '../../../unlimited/rules/rulesets.ts';
import { readSitters, type Sitter } from '../../home/sitters.ts';

export interface LastDuel {
  readonly decks: readonly string[];
  readonly names: readonly string[];
  readonly isMatch: boolean;
}

export interface LastTable {
  readonly format: MultiplayerFormat;
  readonly seats: number;
  /** These two are kept for every seat, so that a smaller table loses nothing. */
  readonly sitters: readonly Sitter[];
  readonly decks: Readonly<Record<MultiplayerFormat, readonly string[]>>;
}

const namesIn = (stored: unknown, length: number): string[] =>
  Array.from({ length }, (_, seat) => (Array.isArray(stored) && typeof stored[seat] === 'string' ? stored[seat] : ''));

/** Whatever is unreadable is empty. */
export function readLastDuel(stored: unknown): LastDuel {
  const { decks, names, isMatch } = Object(stored);
  return { decks: namesIn(decks, 2), names: namesIn(names, 2), isMatch: isMatch === true };
}

/** Whatever is unreadable is as for Twin Suns against three bots. */
export function readLastTable(stored: unknown, bots: readonly string[]): LastTable {
  const { format: named, seats, sitters, decks } = Object(stored);
  const format = named === 'multiplayer' ? named : 'twin-suns';
  const decksOf = (each: MultiplayerFormat): string[] => namesIn(Object(decks)[each], MOST_SEATS);
  return {
    format,
    seats: rulesetOf(format).seats.includes(seats) ? seats : MOST_SEATS,
    sitters: readSitters(sitters, MOST_SEATS, bots),
    decks: { 'twin-suns': decksOf('twin-suns'), multiplayer: decksOf('multiplayer') },
  };
}
