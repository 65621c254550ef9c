/** SWUDB JSON and its dialects. */
import { InputError } from '../../../core/input-error.ts';
import { cardByCode, cardsByName } from '../lookup.ts';
import { codeOf, unknownCardsOver, withoutFinish } from './card-line.ts';
import { type Mention, type ParsedDeck, quoted, type Section } from './parsed-deck.ts';

type Fields = Readonly<Record<string, unknown>>;

/** By key, in lower case and without separators. Leaders come first, so that a second leader stays second. */
const SECTIONS: readonly (readonly [string, Section])[] = [
  ['leader', 'leader'],
  ['leaders', 'leader'],
  ['leader1', 'leader'],
  ['secondleader', 'leader'],
  ['leader2', 'leader'],
  ['base', 'base'],
  ['bases', 'base'],
  ['deck', 'main'],
  ['maindeck', 'main'],
  ['mainboard', 'main'],
  ['main', 'main'],
  ['cards', 'main'],
  ['sideboard', 'sideboard'],
  ['side', 'sideboard'],
];

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const plainKey = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

function fieldsOf(value: unknown): Fields {
  if (!isObject(value)) return {};
  if (Object.keys(value).every((key) => /^[a-z]*$/.test(key))) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [plainKey(key), field]));
}

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : undefined;

function mentionOf(entry: unknown, section: Section): Mention | undefined {
  const fields = fieldsOf(entry);
  const number = textOf(fields.number ?? fields.cardnumber ?? fields.collectornumber);
  const set = textOf(fields.set ?? fields.setcode) ?? '';
  const code = textOf(entry) ?? textOf(fields.id ?? fields.cardid ?? fields.code);
  const codes = [code, number && codeOf(set, number)].filter((each) => each !== undefined);
  const title = [fields.name ?? fields.title, fields.subtitle].map(textOf).filter(Boolean).join(', ');
  // The name counts only where no number is known: a site may write it in any language.
  const name = codes.find(cardByCode) ?? (cardsByName(withoutFinish(title)).length > 0 ? title : (codes[0] ?? title));
  if (!name) return undefined;
  const count = textOf([fields.count, fields.quantity, fields.qty, 1].find((each) => each !== undefined));
  return { text: name, name: withoutFinish(name), set: set.toUpperCase(), section, count: Number(count ?? Number.NaN) };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      // What an editor or a chat program does to JSON: curly quotes, a comma after the last entry.
      return JSON.parse(text.replace(/[“”]/g, '"').replace(/,(?=\s{0,200}[\]}])/g, ''));
    } catch {
      const cause = (error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ');
      throw new InputError(`This is not valid JSON; it may have been cut short (${cause}).`);
    }
  }
}

export function readJson(text: string, mostUnknown: number): ParsedDeck {
  const json = parse(text);
  if (Array.isArray(json) && json.length > 1) {
    throw new InputError('This JSON is an array. Give one deck: an object with "leader", "base" and "deck".');
  }
  const outer = fieldsOf(Array.isArray(json) ? json[0] : json);
  // What `stardeck deck --json` prints holds the deck one level down.
  const fields = Array.isArray(fieldsOf(outer.deck).deck) ? fieldsOf(outer.deck) : outer;
  if (!SECTIONS.some(([key]) => key in fields)) {
    throw new InputError('This JSON is not a deck: it has no "leader", "base" or "deck".');
  }
  const metadata = { ...fields, ...fieldsOf(fields.metadata) };
  const parsed: ParsedDeck = {
    name: textOf(metadata.name),
    author: textOf(metadata.author),
    mentions: [],
    problems: [],
  };
  const isHopeless = unknownCardsOver(mostUnknown);
  for (const [key, section] of SECTIONS) {
    for (const [index, entry] of [fields[key] ?? []].flat().entries()) {
      const mention = mentionOf(entry, section);
      if (mention) parsed.mentions.push(mention);
      else parsed.problems.push({ severity: 'error', message: `Entry ${index + 1} of "${key}" has no card "id".` });
      if (isHopeless(mention ?? { name: '' })) return parsed;
    }
  }
  for (const [key, value] of Object.entries(fields)) {
    const holdsCards = Array.isArray(value) && value.some((entry) => 'count' in fieldsOf(entry));
    if (holdsCards && !SECTIONS.some(([known]) => known === key)) {
      parsed.problems.push({
        severity: 'warning',
        message: `The cards under ${quoted(key)} were left out: it is not a part of a deck.`,
      });
    }
  }
  return parsed;
}
