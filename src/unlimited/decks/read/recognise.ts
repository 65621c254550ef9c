/** Tells the forms of deck file apart, and hands each to its reader. */

import { fromBase64 } from '../../../core/base64.ts';
import { InputError } from '../../../core/input-error.ts';
import { listed } from '../../../core/text.ts';
import { readShared, SHARE_PATH } from '../share-link.ts';
import { SITE_NAMES, type SiteLink, siteLinkOf } from '../sites.ts';
import { readJson } from './json.ts';
import { type Line, type ParsedDeck, quoted } from './parsed-deck.ts';
import { isPicklist, readPicklist } from './picklist.ts';
import { plain } from './plain.ts';
import { readSpreadsheet } from './spreadsheet.ts';
import { readText } from './text.ts';

const MOST_LINES = 2000;
const LONGEST_LINE = 1000;
const LINK = /^<?((?:https?:\/\/|[\w-]+(?:\.[\w-]+)+(?::\d+)?\/)[^\s>]*)>?$/i;
const JSON_START = /^[ \t]*(\{|\[\s{0,40}\{)/m;

/** The lines that are not blank. TCGplayer joins its entries with `||`. */
function linesOf(text: string): Line[] {
  const lines = text
    .split('\n')
    .flatMap((whole, index) =>
      whole.split('||').flatMap((raw) => (raw.trim() ? [{ raw, text: raw.trim(), line: index + 1 }] : [])),
    );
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
  const filled = (start < 0 ? text : text.slice(0, start))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const onlyTitles = (lines: readonly string[]): boolean =>
    lines.length <= 3 && !lines.some((line) => /^\d+[ x]/.test(line));
  if (start >= 0 && onlyTitles(filled)) return readJson(text.slice(start).trimEnd().replace(/```$/, ''), mostUnknown);
  const link = LINK.exec(filled.at(-1) ?? '')?.[1];
  if (link && onlyTitles(filled)) return readLink(link, mostUnknown);

  const lines = linesOf(text);
  return isPicklist(lines)
    ? readPicklist(lines, mostUnknown)
    : (readSpreadsheet(lines, mostUnknown) ?? readText(lines, mostUnknown));
}
