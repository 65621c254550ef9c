import { decodeText } from '../core/decode-text.ts';
import { InputError } from '../core/input-error.ts';
import type { Seat } from '../core/rules.ts';
import { unlimitedGame } from '../table/games/unlimited.ts';
import { starters, twinSunsStarters } from '../unlimited/decks/starters.ts';
import { loadDeck } from '../unlimited/decks/to-deck.ts';
import type { MultiplayerFormat } from '../unlimited/rules/rulesets.ts';
import type { Deck } from '../unlimited/setup.ts';
import type { UnlimitedPrompt, View } from '../unlimited/view/shapes.ts';
import { type Game, type Seating, startGame } from './game.ts';

export interface UnlimitedSettings extends Seating {
  /** `twin-suns` for two to four seats, or `multiplayer` for three or four. Without it, the game for two. */
  readonly format?: MultiplayerFormat;
  /** One for each seat: a deck, or the name of a starter deck. */
  readonly decks?: readonly (Deck | string)[];
  /** In place of `decks`: a position to play from, as docs/positions.md has it. Each side's cards are its open list. */
  readonly position?: unknown;
  /** Who starts with the initiative. By default a random seat is asked. */
  readonly first?: Seat;
}

function starterDeck(name: string): Deck {
  const all = [...starters, ...twinSunsStarters];
  const deck = all.find(({ id }) => id === name)?.deck;
  if (deck) return deck;
  throw new InputError(`There is no starter deck "${name}". They are: ${all.map(({ id }) => id).join(', ')}.`);
}

/** Throws `InputError` for settings that cannot be played. */
export function startUnlimited({
  format,
  decks,
  position,
  first,
  ...seating
}: UnlimitedSettings): Game<UnlimitedPrompt, View> {
  if (position !== undefined) {
    if (format) throw new InputError('A position names its own format: leave out "format".');
    if (decks || first !== undefined)
      throw new InputError('A position says what is played and who acts: leave out "decks" and "first".');
    return startGame(unlimitedGame, { start: { position } }, seating);
  }
  if (!Array.isArray(decks)) throw new InputError('Give "decks", a list of two, or a "position".');
  const setup = { format, decks: decks.map((deck) => (typeof deck === 'string' ? starterDeck(deck) : deck)), first };
  return startGame(unlimitedGame, { setup }, seating);
}

/** Reads the contents of a deck file, in any form that the page takes. Throws `InputError` with a line for each cause. */
export const parseDeck = (contents: string | Uint8Array): Deck =>
  loadDeck(typeof contents === 'string' ? contents : decodeText(contents), { leaders: 'either' }).deck;
