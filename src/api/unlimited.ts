import { playableUnlimited } from '../agents/games/unlimited.ts';
import type { Agent, Game } from '../agents/types.ts';
import { decodeText } from '../core/decode-text.ts';
import { InputError } from '../core/input-error.ts';
import type { Seat } from '../core/rules.ts';
import { FORMAT_IDS } from '../unlimited/decks/formats.ts';
import { starters, twinSunsStarters } from '../unlimited/decks/starters.ts';
import { loadDeck } from '../unlimited/decks/to-deck.ts';
import { tournamentLists } from '../unlimited/field/tournament-lists.ts';
import { MULTIPLAYER_FORMATS, type MultiplayerFormat } from '../unlimited/rules/rulesets.ts';
import type { Deck } from '../unlimited/setup.ts';
import type { UnlimitedPrompt, View } from '../unlimited/view/shapes.ts';
import { resumeGame, startGame } from './game.ts';
import { mustBeSettings, type Seating } from './seating.ts';

export type UnlimitedAgent = Agent<UnlimitedPrompt, View>;

export interface UnlimitedSettings extends Seating<UnlimitedPrompt, View> {
  /** `twin-suns` for two to four seats, or `multiplayer` for three or four. Without it, the game for two. */
  readonly format?: MultiplayerFormat;
  /** One for each seat: a deck, or the whole name of a starter deck or a tournament list. */
  readonly decks?: readonly (Deck | string)[];
  /** In place of `decks`: a position to play from, as docs/positions.md has it. Each side's cards are its open list. */
  readonly position?: unknown;
  /** Who starts with the initiative. By default a random seat is asked. */
  readonly first?: Seat;
}

function starterDeck(name: string): Deck {
  const all = [...starters, ...twinSunsStarters];
  const deck = [...all, ...tournamentLists].find(({ id }) => id === name)?.deck;
  if (deck) return deck;
  throw new InputError(`There is no starter deck "${name}". They are: ${all.map(({ id }) => id).join(', ')}.`);
}

/** Such as Premier, which limits only the decks. */
const isForTwo = (format: unknown): boolean =>
  FORMAT_IDS.some((id) => id === format) && !MULTIPLAYER_FORMATS.some((id) => id === format);

/** Throws `InputError` for settings that cannot be played. */
export function startUnlimited(settings: UnlimitedSettings = {}): Game<UnlimitedPrompt, View> {
  mustBeSettings(settings);
  const { decks, position, first } = settings;
  const format = isForTwo(settings.format) ? undefined : settings.format;
  if (position !== undefined) {
    if (format) throw new InputError('A position names its own format: leave out "format".');
    if (decks || first !== undefined)
      throw new InputError('A position says what is played and who acts: leave out "decks" and "first".');
    return startGame(playableUnlimited, { start: { position } }, settings);
  }
  if (!Array.isArray(decks)) throw new InputError('Give "decks", a list of two, or a "position".');
  const setup = { format, decks: decks.map((deck) => (typeof deck === 'string' ? starterDeck(deck) : deck)), first };
  return startGame(playableUnlimited, { setup }, settings);
}

/** The game where its record, or the text of one, leaves off. Throws `InputError`. */
export const resumeUnlimited = (
  record: unknown,
  settings: Omit<Seating<UnlimitedPrompt, View>, 'seed'> = {},
): Game<UnlimitedPrompt, View> => resumeGame(playableUnlimited, record, settings);

/** Reads the contents of a deck file, in any form that the page takes. Throws `InputError` with a line for each cause. */
export function parseDeck(contents: string | Uint8Array): Deck {
  if (typeof contents !== 'string' && !ArrayBuffer.isView(contents) && !(Object(contents) instanceof ArrayBuffer))
    throw new InputError('A deck is read from the text or the bytes of its file.');
  return loadDeck(typeof contents === 'string' ? contents : decodeText(contents), { leaders: 'either' }).deck;
}
