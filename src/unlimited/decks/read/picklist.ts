/** SWUDB's picklist: a box for each copy, the name, and under it the card's printings. */
import { cardsByName, looksLikeCode } from '../lookup.ts';
import { headingOf, unknownCardsOver, withoutFinish } from './card-line.ts';
import { fitsSection } from './identify.ts';
import { type Line, type Mention, type ParsedDeck, problemAt } from './parsed-deck.ts';

const BOX = /\[\s?[x✓]?\s?\]/gi;
const LARGEST_SIDEBOARD = 10;

export const isPicklist = (lines: readonly Line[]): boolean => lines.some(({ text }) => text.search(BOX) === 0);

const copiesIn = (part: readonly Mention[]): number =>
  part.reduce(
    (sum, { name, count }) => (cardsByName(name).every((facts) => fitsSection(facts, 'main')) ? sum + count : sum),
    0,
  );

export function readPicklist(lines: readonly Line[], mostUnknown: number): ParsedDeck {
  const isHopeless = unknownCardsOver(mostUnknown);
  const parsed: ParsedDeck = { mentions: [], problems: [] };
  let part: Mention[] = [];
  const parts = [part];
  let section: Mention['section'];
  for (const { text, line } of lines) {
    const codes = text.split(/ ?, ?/).filter(Boolean);
    const last = part.at(-1);
    // A card is whole, with its numbers, once the next begins.
    if (last && text.search(BOX) === 0 && isHopeless(last)) break;
    const heading = headingOf(text);
    if (text.search(BOX) === 0) {
      part.push({
        text,
        line,
        section,
        count: text.match(BOX)?.length ?? 1,
        name: withoutFinish(text.replace(BOX, '')).trim(),
      });
    } else if (/^[-=_–—]{3,}$/.test(text)) {
      part = [];
      parts.push(part);
    } else if (heading) section = heading === 'sideboard' ? heading : undefined;
    else if (last && !last.codes && codes.every(looksLikeCode)) part[part.length - 1] = { ...last, codes };
    else if (/^picklist\b/i.test(text) || (!parsed.name && !last && parts.length === 1)) {
      parsed.name = text.replace(/^picklist:?/i, '');
    } else if (!/^(needed tokens|#|\/\/|```)/i.test(text)) {
      parsed.problems.push(
        problemAt(
          last || parts.length > 1 ? 'error' : 'warning',
          { text, line },
          'has no boxes, so it was not read as a card.',
        ),
      );
    }
  }

  const piles = parts.filter((each) => copiesIn(each) > 0);
  const lastPile = piles.at(-1) ?? [];
  const labelled = parts.flat().some((mention) => mention.section);
  const sideboard = !labelled && piles.length > 1 && copiesIn(lastPile) <= LARGEST_SIDEBOARD ? lastPile : undefined;
  for (const each of parts) {
    for (const mention of each)
      parsed.mentions.push(each === sideboard ? { ...mention, section: 'sideboard' } : mention);
  }
  if (sideboard) {
    parsed.problems.push({
      severity: 'warning',
      message: 'The cards after the last line of dashes were read as the sideboard.',
    });
  } else if (!labelled && (parts.length === 1 || piles.length > 1)) {
    const message =
      'This picklist does not mark its sideboard, so every card was put in the main deck. Move any sideboard cards yourself, or export the deck as JSON.';
    parsed.problems.push({ severity: 'warning', message });
  }
  return parsed;
}
