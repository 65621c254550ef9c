/** The decks that an argument names: one, all those in a folder, or all the tournament lists. */
import { existsSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { extname, join, parse } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { tournamentLists } from '../../unlimited/field/tournament-lists.ts';
import { type ListedDeck, namedDeck } from './named-deck.ts';

export interface NamedDecks {
  /** `source` is the argument that would name that deck alone. */
  readonly decks: readonly ({ readonly name: string; readonly source: string } & ListedDeck)[];
  readonly skipped: readonly { readonly file: string; readonly error: string }[];
}

/** In place of a folder, unless there is one of this name. */
export const ALL_TOURNAMENT_LISTS = 'tournament';

const MOST_DECKS = 200;
const DECK_EXTENSIONS = ['', '.json', '.txt', '.csv', '.tsv'];

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

async function deckFilesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: Error) => {
    throw new InputError(`${folder}: It cannot be read: ${error.message}`);
  });
  // Hidden files, and the locks that spreadsheets leave beside an open file.
  const visible = names.filter((name) => !/^(\.|~\$)/.test(name)).sort();
  const files = visible.map((name) => join(folder, name));
  const isDeck = (file: string): boolean =>
    DECK_EXTENSIONS.includes(extname(file).toLowerCase()) && (!existsSync(file) || statSync(file).isFile());
  const decks = files.filter(isDeck);
  if (decks.length > MOST_DECKS) {
    throw new InputError(`${folder}: It holds ${decks.length} decks, and the limit is ${MOST_DECKS}.`);
  }
  for (const file of files.filter((file) => !isDeck(file))) {
    console.error(`warning: ${file}: Left out: a deck is a .json, .txt, .csv or .tsv file.`);
  }
  return decks;
}

/** A file in a folder that cannot be played is named and left out, so that one bad list does not cost a long run. */
export async function namedDecks(source: string): Promise<NamedDecks> {
  if (source === ALL_TOURNAMENT_LISTS && !existsSync(source))
    return { decks: tournamentLists.map(({ id, deck, list }) => ({ name: id, source: id, deck, list })), skipped: [] };
  if (!isFolder(source)) return { decks: [{ name: source, source, ...(await namedDeck(source)) }], skipped: [] };
  const files = await deckFilesIn(source);
  const decks = [];
  const skipped = [];
  for (const file of files) {
    const { name, base } = parse(file);
    const isShared = files.some((other) => other !== file && parse(other).name === name);
    try {
      decks.push({ name: isShared ? base : name, source: file, ...(await namedDeck(file)) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`error: ${error.message}`);
      skipped.push({ file, error: error.message.slice(`${file}: `.length) });
    }
  }
  if (decks.length === 0) throw new InputError(`${source}: It holds no deck that can be played.`);
  return { decks, skipped };
}
