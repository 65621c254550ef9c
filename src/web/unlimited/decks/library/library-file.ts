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
import type { UnreadLine } from '../../../../unlimited/decks/unread.ts';

export interface SavedDeck {
  readonly id: string;
  readonly format: FormatId;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  readonly list: DeckList;
  readonly unread: readonly UnreadLine[];
}

export interface DeletedDeck extends SavedDeck {
  readonly deletedAt: number;
}

export interface Library {
  /** The latest saved first. */
  readonly decks: readonly SavedDeck[];
  /** The latest deleted first. A backup has none. */
  readonly deleted: readonly DeletedDeck[];
}

export const DECK_ID = /^[\w-]{1,40}$/;

const KIND = 'stardeck-decks';
const VERSION = 2;

const Pile = z.array(z.object({ id: z.string(), count: z.int().min(1).max(MOST_COPIES) })).max(MOST_CARDS);
const Name = z.string().max(LONGEST_NAME);
const Header = z.object({ kind: z.literal(KIND), version: z.int() });
const Unread = z.union([
  // Version 1 kept only the text.
  z.string().transform((text) => ({ text })),
  z.object({
    text: z.string(),
    count: z.int().min(1).max(MOST_COPIES).optional(),
    section: z.enum(['leader', 'base', 'main', 'sideboard']).optional(),
    choices: z.array(z.string()).optional(),
  }),
]);
const Deck = z.object({
  id: z.string().regex(DECK_ID),
  format: z.enum(FORMAT_IDS).catch('open'),
  savedAt: z.number(),
  unread: z.array(Unread).default([]),
  list: z.object({
    name: Name,
    author: Name.optional(),
    leaders: z.array(z.string()).max(2),
    base: z.string().optional(),
    main: Pile,
    sideboard: Pile,
  }),
});
const Contents = z.object({
  decks: z.array(Deck),
  deleted: z.array(Deck.extend({ deletedAt: z.number() })).default([]),
});

/** A card that this version does not know becomes an unread line, so that the deck opens and nothing is lost. */
function withKnownCards<Kept extends SavedDeck>(deck: Kept): Kept {
  const unread = [...deck.unread];
  const isKnown = (section: UnreadLine['section'], { id, count }: Entry): boolean => {
    if (!factsById.has(id)) unread.push({ text: `${count} ${id}`, count, section });
    return factsById.has(id);
  };
  const { base, main, sideboard, leaders, ...names } = deck.list;
  let list: DeckList = {
    ...EMPTY_LIST,
    ...names,
    leaders: leaders.filter((id) => isKnown('leader', { id, count: 1 })),
  };
  if (base && isKnown('base', { id: base, count: 1 })) list = { ...list, base };
  for (const pile of ['main', 'sideboard'] as const) {
    for (const entry of deck.list[pile]) if (isKnown(pile, entry)) list = withCopies(list, pile, entry.id, entry.count);
  }
  return { ...deck, list, unread };
}

export const looksLikeLibrary = (text: string): boolean => text.slice(0, 200).includes(`"${KIND}"`);

export function readLibrary(text: string): Library {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (looksLikeLibrary(text)) throw new InputError('The deck library is damaged or cut short.');
  }
  const { data: header } = Header.safeParse(json);
  if (!header) throw new InputError('This is not a backup of a deck library. A single deck goes through Import.');
  if (header.version > VERSION) throw new InputError('The deck library was written by a newer Stardeck.');
  const { data, error } = Contents.safeParse(json);
  if (!data) throw new InputError(`The deck library is damaged at ${error.issues[0]?.path.join('.')}.`);
  return { decks: data.decks.map(withKnownCards), deleted: data.deleted.map(withKnownCards) };
}

export const writeLibrary = ({ decks, deleted }: Library): string =>
  JSON.stringify({ kind: KIND, version: VERSION, decks, deleted });
