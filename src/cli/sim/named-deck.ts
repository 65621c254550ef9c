/** The deck that an argument names: a file, or else a starter deck. */
import { existsSync } from 'node:fs';
import { decodeText } from '../../core/decode-text.ts';
import { InputError } from '../../core/input-error.ts';
import { LARGEST_INPUT } from '../../unlimited/decks/deck-list.ts';
import { boxedDecks, starters } from '../../unlimited/decks/starters.ts';
import { loadDeck, toDeck } from '../../unlimited/decks/to-deck.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { unlimited } from '../../unlimited/unlimited.ts';
import { readInputFile } from '../input-file.ts';

/** By its whole name, or by any run of its words that no other has: `sor-luke`, `Leia Organa`. */
function starterNamed(name: string): Deck {
  const words = name.trim().toLowerCase().replace(/\s+/g, '-');
  const exact = boxedDecks.filter(({ id }) => id === words);
  const found = exact.length > 0 ? exact : boxedDecks.filter(({ id }) => `-${id}-`.includes(`-${words}-`));
  const [starter, another] = found;
  if (another) throw new InputError(`It could be any of these starter decks: ${found.map(({ id }) => id).join(', ')}.`);
  if (starter) return toDeck(starter.list);
  if (/[./\\]/.test(name)) throw new InputError('There is no such file.');
  const names = starters.map(({ id }) => id).join(', ');
  throw new InputError(`There is no such file or starter deck. The starter decks are: ${names}.`);
}

async function deckInFile(path: string): Promise<Deck> {
  const { deck, warnings } = loadDeck(decodeText(await readInputFile(path, LARGEST_INPUT)));
  for (const warning of warnings) console.error(`warning: ${path}: ${warning}`);
  return deck;
}

/** Whatever is wrong with the deck is reported under its name. */
export async function namedDeck(name: string): Promise<Deck> {
  try {
    const deck = name === '-' || existsSync(name) ? await deckInFile(name) : starterNamed(name);
    // Refuses any card that cannot be played.
    unlimited.start({ decks: [deck, deck] });
    return deck;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}
