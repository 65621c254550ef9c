/** What `stardeck deck` prints. */
import { existsSync } from 'node:fs';
import { decodeText } from '../core/decode-text.ts';
import { InputError } from '../core/input-error.ts';
import { counted } from '../core/text.ts';
import { type Day, dayInWords, today } from '../unlimited/decks/days.ts';
import { type DeckList, LARGEST_INPUT, sizeOf } from '../unlimited/decks/deck-list.ts';
import { FORMATS, type FormatId } from '../unlimited/decks/formats.ts';
import { problemsOf } from '../unlimited/decks/legality.ts';
import { factsOf, nameOf } from '../unlimited/decks/lookup.ts';
import { type Reading, readDeck, unreadable } from '../unlimited/decks/read-deck.ts';
import { boxedDecks } from '../unlimited/decks/starters.ts';
import { meleeText, swudbDeck, swudbJson, titleOf } from '../unlimited/decks/write.ts';
import { readInputFile } from './input-file.ts';
import { type OutputFlags, printJson } from './output.ts';

export interface DeckFlags extends OutputFlags {
  readonly format: FormatId;
  readonly on?: Day;
  readonly to?: 'swudb' | 'melee';
}

async function read(source: string): Promise<Reading> {
  const isFile = existsSync(source);
  const starter = boxedDecks.find(({ id }) => id === source);
  if (starter && !isFile) return { list: starter.list, problems: [] };
  try {
    const isLink = !isFile && /^(https?:\/\/|[\w.-]+\.(com|net|gg|fr)\/)/i.test(source);
    const reading = readDeck(isLink ? source : decodeText(await readInputFile(source, LARGEST_INPUT)));
    if (!reading.link) return reading;
    const { fetchDeck } = await import('../server/deck-links.ts');
    return readDeck(await fetchDeck(reading.link));
  } catch (error) {
    if (error instanceof InputError) return unreadable(error.message);
    throw error;
  }
}

function summaryOf(list: DeckList): string {
  const card = (id: string): string => `${nameOf(id)} (${factsOf(id).code})`;
  return [
    titleOf(list),
    `  Leader     ${list.leaders.map(card).join(' and ') || 'none'}`,
    `  Base       ${list.base ? card(list.base) : 'none'}`,
    `  Deck       ${counted(sizeOf(list.main), 'card')}`,
    `  Sideboard  ${counted(sizeOf(list.sideboard), 'card')}`,
  ].join('\n');
}

/** Gives the exit code. */
export async function reportDeck(source: string, { format, on = today(), to, json }: DeckFlags): Promise<number> {
  const { list, problems: notes } = await read(source);
  const messages = (severity: string): string[] =>
    notes.filter((note) => note.severity === severity).map(({ message }) => message);
  const [errors, warnings] = [messages('error'), messages('warning')];
  for (const { severity, message } of notes)
    console.error(`${severity}: ${source === '-' ? '' : `${source}: `}${message}`);
  if (errors.length > 0) {
    if (json) printJson({ deck: null, legal: false, problems: errors, warnings, format, on });
    return 2;
  }

  const problems = problemsOf(list, format, on).map(({ message }) => message);
  const legal = problems.length === 0;
  const when = `in ${FORMATS[format].name} on ${dayInWords(on)}`;
  const verdict = legal ? `Legal ${when}.` : [`Not legal ${when}:`, ...problems].join('\n  - ');
  const text = to && (to === 'melee' ? meleeText(list) : swudbJson(list));
  if (json) printJson({ deck: swudbDeck(list), legal, problems, warnings, format, on, text });
  else {
    process.stdout.write(`${text ?? `${summaryOf(list)}\n${verdict}`}\n`);
    if (to && !legal) console.error(verdict);
  }
  return legal ? 0 : 1;
}
