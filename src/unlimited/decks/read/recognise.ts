/** Tells the forms of deck file apart, and hands each to its reader. */

import { fromBase64 } from '../../../core/base64.ts';
import { InputError } from '../../../core/input-error.ts';
import { listed } from '../../../core/text.ts';
import { MOST_CARDS } from '../deck-list.ts';
import { readShared, SHARE_PATH } from '../share-link.ts';
import { SITE_NAMES, type SiteLink, siteLinkOf } from '../sites.ts';
import { readJson } from './json.ts';
import { type Line, type ParsedDeck, quoted, tooManyCards } from './parsed-deck.ts';
import { isPicklist, readPicklist } from './picklist.ts';
import { plain } from './plain.ts';
import { readSpreadsheet } from './spreadsheet.ts';
import { readText } from './text.ts';

const MOST_LINES = 2000;
const LONGEST_LINE = 1000;
const MOST_TITLES = 3;
/** Lines that begin with a count: one for each card of the largest list, its leaders, its base and its title. */
const MOST_COUNTED = MOST_CARDS + 4;
const COUNTED = /^[1-9]\d?[ x]/;
const LINK = /^<?((?:https?:\/\/|[\w-]+(?:\.[\w-]+)+(?::\d+)?\/)[^\s>]*)>?$/i;
const JSON_START = /^[ \t]*(\{|\[\s{0,40}\{)/m;

/** The first lines that hold more than spaces and the separators of empty cells. */
function filledLines(text: string, most: number): Line[] {
  const lines: Line[] = [];
  let [line, counted] = [1, 0];
  for (const { 0: raw, index } of text.matchAll(/^.*?[^\s,;].*/gm)) {
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    counted += raw.length;
    if (lines.push({ raw, text: raw.trim(), line }) === most) break;
  }
  return lines;
}

/** TCGplayer joins its entries with `||`. */
const entriesOf = ({ raw, line }: Line): Line[] =>
  filledLines(raw.replaceAll('||', '\n'), MOST_LINES + 1).map((entry) => ({ ...entry, line }));

function linesOf(text: string): Line[] {
  const whole = filledLines(text, MOST_LINES + 1);
  const lines = text.includes('||') ? whole.flatMap(entriesOf) : whole;
  if (lines.filter((each) => COUNTED.test(each.text)).length > MOST_COUNTED) throw tooManyCards();
  if (lines.length > MOST_LINES)
    throw new InputError(
      `This has more than ${MOST_LINES} lines, so it is a collection or some other file, not a deck list.`,
    );
  const long = lines.find(({ raw }) => raw.length > LONGEST_LINE);
  if (long)
    throw new InputError(
      `Line ${long.line} is over ${LONGEST_LINE} characters long. Put each card on a line of its own.`,
    );
  return lines;
}

function urlOf(address: string): URL {
  try {
    return new URL(/^https?:/i.test(address) ? address : `https://${address}`);
  } catch {
    throw new InputError(`${quoted(address)} is not a whole link.`);
  }
}

function readLink(address: string, mostUnknown: number): ParsedDeck | SiteLink {
  const url = urlOf(address);
  const host = url.hostname.replace(/^www\./, '');
  if (url.hash.startsWith(`#${SHARE_PATH}`)) return readShared(url.hash.slice(SHARE_PATH.length + 1));
  if (host === 'tcgplayer.com' && url.searchParams.has('c'))
    return readText(linesOf(plain(url.searchParams.get('c') ?? '')), mostUnknown);
  if (host === 'forcetable.net') {
    const json = plain(new TextDecoder().decode(fromBase64(url.searchParams.get('id') ?? '')));
    if (JSON_START.test(json)) return readJson(json, mostUnknown);
    throw new InputError('This Force Table link holds no deck; it may have been cut short. Paste the list instead.');
  }
  const link = siteLinkOf(url);
  if (link) return link;
  throw new InputError(
    `This is not a link to a deck on a site that Stardeck knows. Export the deck there, and paste the list instead. It knows ${listed(SITE_NAMES)}.`,
  );
}

/** A reader may stop once more than `mostUnknown` lines have named no card. */
export function recognise(text: string, mostUnknown: number): ParsedDeck | SiteLink {
  if (/^(PK\p{Cc}|%PDF|\{\\rtf)|\0/u.test(text))
    throw new InputError('This is not a plain text file. Save the list as text, CSV or JSON.');
  if (/^<(!doctype|html|\?xml)/i.test(text.trimStart()))
    throw new InputError("This is a web page, not a deck list. Use the site's export.");

  // JSON may have a title above it and a code fence around it, and a link a title.
  const start = text.search(JSON_START);
  const top = filledLines(start < 0 ? text : text.slice(0, start), MOST_TITLES + 1).map((line) => line.text);
  const isOnlyTitles = top.length <= MOST_TITLES && !top.some((line) => /^\d+[ x]/.test(line));
  if (start >= 0 && isOnlyTitles) return readJson(text.slice(start).trimEnd().replace(/```$/, ''), mostUnknown);
  const link = LINK.exec(top.at(-1) ?? '')?.[1];
  if (link && isOnlyTitles) return readLink(link, mostUnknown);

  const lines = linesOf(text);
  return isPicklist(lines)
    ? readPicklist(lines, mostUnknown)
    : (readSpreadsheet(lines, mostUnknown) ?? readText(lines, mostUnknown));
}
