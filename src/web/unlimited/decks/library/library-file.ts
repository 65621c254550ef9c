/** The deck library as the browser stores it and as its backup file holds it: the two are the same. */
import { z } from 'zod';
import { InputError } from '../../../../core/input-error.ts';
import { factsById } from '../../../../unlimited/cards/all-facts.ts';
import {
  type DeckList,
  EMPTY_LIST,
  type Entry,
  LONGEST_NAME,
  MOST_CARDS,
  MOST_COPIES,
  withCopies,
} from '../../../../unlimited/decks/deck-list.ts';
import { FORMAT_IDS, type FormatId } from '../../../../unlimited/decks/formats.ts';

export interface SavedDeck {
  readonly id: string;
  readonly format: FormatId;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  readonly list: DeckList;
  /** Lines that could not be read as cards, kept until the player has dealt with them. */
  readonly unread: readonly string[];
}

export const DECK_ID = /^[\w-]{1,40}$/;

const KIND = 'stardeck-decks';
const VERSION = 1;

const Pile = z.array(z.object({ id: z.string(), count: z.int().min(1).max(MOST_COPIES) })).max(MOST_CARDS);
const Name = z.string().max(LONGEST_NAME);
const Header = z.object({ kind: z.literal(KIND), version: z.int() });
const Library = z.object({
  decks: z.array(
    z.object({
      id: z.string().regex(DECK_ID),
      format: z.enum(FORMAT_IDS).catch('open'),
      savedAt: z.number(),
      unread: z.array(z.string()).default([]),
      list: z.object({
        name: Name,
        author: Name.optional(),
        leaders: z.array(z.string()).max(2),
        base: z.string().optional(),
        main: Pile,
        sideboard: Pile,
      }),
    }),
  ),
});

/** A card that this version does not know becomes an unread line, so that the deck opens and nothing is lost. */
function withKnownCards(deck: SavedDeck): SavedDeck {
  const unread = [...deck.unread];
  const known = ({ id, count }: Entry): boolean => {
    if (!factsById.has(id)) unread.push(`${count} ${id}`);
    return factsById.has(id);
  };
  const { base, main, sideboard, leaders, ...names } = deck.list;
  let list: DeckList = { ...EMPTY_LIST, ...names, leaders: leaders.filter((id) => known({ id, count: 1 })) };
  if (base && known({ id: base, count: 1 })) list = { ...list, base };
  for (const { id, count } of main.filter(known)) list = withCopies(list, 'main', id, count);
  for (const { id, count } of sideboard.filter(known)) list = withCopies(list, 'sideboard', id, count);
  return { ...deck, list, unread };
}

export const looksLikeLibrary = (text: string): boolean => text.slice(0, 200).includes(`"${KIND}"`);

export function readLibrary(text: string): SavedDeck[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (looksLikeLibrary(text)) throw new InputError('The deck library is damaged or cut short.');
  }
  const { data: header } = Header.safeParse(json);
  if (!header) throw new InputError('This is not a backup of a deck library. A single deck goes through Import.');
  if (header.version > VERSION) throw new InputError('The deck library was written by a newer Stardeck.');
  const { data, error } = Library.safeParse(json);
  if (!data) throw new InputError(`The deck library is damaged at ${error.issues[0]?.path.join('.')}.`);
  return data.decks.map(withKnownCards);
}

export const writeLibrary = (decks: readonly SavedDeck[]): string =>
  JSON.stringify({ kind: KIND, version: VERSION, decks });

const contentOf = ({ list, format }: SavedDeck): string =>
  JSON.stringify([format, list.name, list.leaders, list.base, list.main, list.sideboard]);

/** The decks of a backup that the library lacks. One that has changed since comes back beside its newer self. */
export function missingFrom(
  library: readonly SavedDeck[],
  backup: readonly SavedDeck[],
  freshId: () => string,
): SavedDeck[] {
  const contents = new Set(library.map(contentOf));
  const ids = new Set(library.map(({ id }) => id));
  return backup
    .filter((deck) => !contents.has(contentOf(deck)))
    .map((deck) => {
      const id = ids.has(deck.id) ? freshId() : deck.id;
      ids.add(id);
      return { ...deck, id };
    });
}
