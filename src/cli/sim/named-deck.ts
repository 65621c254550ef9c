/** The deck that an argument names: a file, or else a starter deck or a tournament list. */
import { existsSync } from 'node:fs';
import { at } from '../../core/at.ts';
import { decodeText } from '../../core/decode-text.ts';
import { InputError } from '../../core/input-error.ts';
import { type DeckList, LARGEST_INPUT } from '../../unlimited/decks/deck-list.ts';
import { boxedDecks } from '../../unlimited/decks/starters.ts';
import { deckFor, type Leaders, loadDeck } from '../../unlimited/decks/to-deck.ts';
import { tournamentLists } from '../../unlimited/field/tournament-lists.ts';
import { type MultiplayerFormat, rulesetOf } from '../../unlimited/rules/rulesets.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { unlimited } from '../../unlimited/unlimited.ts';
import { readInputFile } from '../input-file.ts';

export interface ListedDeck {
  readonly deck: Deck;
  readonly list: DeckList;
}

/** By its whole name, or by any run of its words that no other has: `sor-luke`, `Leia Organa`. Starters come first. */
function shippedList(name: string): DeckList {
  const words = name.trim().toLowerCase().replace(/\s+/g, '-');
  const shelves = { 'starter decks': boxedDecks, 'tournament lists': tournamentLists };
  for (const [kind, all] of Object.entries<readonly { id: string; list: DeckList }[]>(shelves)) {
    const exact = all.filter(({ id }) => id === words);
    const found = exact.length > 0 ? exact : all.filter(({ id }) => `-${id}-`.includes(`-${words}-`));
    const [match, another] = found;
    if (another) throw new InputError(`It could be any of these ${kind}: ${found.map(({ id }) => id).join(', ')}.`);
    if (match) return match.list;
  }
  if (/[./\\]/.test(name)) throw new InputError('There is no such file.');
  const names = boxedDecks.map(({ id }) => id).join(', ');
  throw new InputError(
    `There is no such file or starter deck. The starter decks are: ${names}. \`stardeck field\` names the tournament lists.`,
  );
}

async function listInFile(path: string, leaders: Leaders): Promise<DeckList> {
  const { list, warnings } = loadDeck(decodeText(await readInputFile(path, LARGEST_INPUT)), { leaders });
  for (const warning of warnings) console.error(`warning: ${path}: ${warning}`);
  return list;
}

/** Whatever is wrong with the deck is reported under its name. */
async function underName<T>(name: string, leaders: Leaders, use: (list: DeckList) => T): Promise<T> {
  try {
    return use(name === '-' || existsSync(name) ? await listInFile(name, leaders) : shippedList(name));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

export function namedDeck(name: string, format?: MultiplayerFormat): Promise<ListedDeck> {
  const { leaders, seats } = rulesetOf(format);
  return underName(name, leaders, (list) => {
    const deck = deckFor(list, leaders);
    // Refuses any card that cannot be played.
    unlimited.start({ format, decks: new Array<Deck>(at(seats, 0)).fill(deck) });
    return { deck, list };
  });
}

/** For a deck whose format is not known yet. */
export const namedList = (name: string): Promise<DeckList> => underName(name, 'either', (list) => list);
