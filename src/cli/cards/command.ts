import { type Command, Option } from 'commander';
import { counted } from '../../core/text.ts';
import type { GameId } from '../../table/games.ts';
import { GAMES } from '../games.ts';
import { jsonOption, type OutputFlags, print } from '../output.ts';
import type { Entry } from './entry.ts';

/** Without case, accents or apostrophes, and with a space for all other punctuation. */
const searchable = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'‘’]/gu, '')
    .replace(/[^\p{L}\p{N}+]+/gu, ' ')
    .trim();

/** A card's id or code finds that card. Otherwise each word of the query must begin a word of the card. */
function search(entries: readonly Entry[], query: string): readonly Entry[] {
  const typed = query.trim().toLowerCase();
  const named = entries.filter(({ json }) => /[-_]/.test(typed) && [json.id, json.code.toLowerCase()].includes(typed));
  if (named.length > 0) return named;
  const words = searchable(query).split(' ');
  return entries.filter(({ json, summary }) => {
    const all = ` ${searchable(`${json.code} ${json.name} ${summary} ${json.text}`)}`;
    return words.every((word) => all.includes(` ${word}`));
  });
}

function entryText({ json, summary }: Entry): string {
  return [`${json.name} (${json.code})`, summary, ...json.text.split('\n').filter(Boolean)].join('\n  ');
}

async function listCards(query: string[], flags: OutputFlags & { game: GameId }): Promise<void> {
  const found = search(await GAMES[flags.game].cards(), query.join(' '));
  const cards = found.map(({ json }) => json);
  print(flags, cards, () => [...found.map(entryText), `${counted(found.length, 'card')}.`].join('\n\n'));
}

export function addCardsCommand(program: Command): void {
  program
    .command('cards')
    .description('list the playable cards')
    .argument('[query...]', 'words to find in names, codes, facts and text')
    .addOption(new Option('--game <game>', 'whose cards').choices(Object.keys(GAMES)).default('unlimited'))
    .addOption(jsonOption())
    .action(listCards);
}
