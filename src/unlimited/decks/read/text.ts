/** Lists of a card a line: Melee, SWUDB, swustats, TCGplayer, and whatever a player types. */
import type { CardType } from '../../facts.ts';
import { cardByCode, cardsByName, nearestCards } from '../lookup.ts';
import { type Heading, headingOf, isKnown, readCardLine, unknownCardsOver } from './card-line.ts';
import { type Line, type Mention, type ParsedDeck, problemAt, type Section } from './parsed-deck.ts';
import { withoutCells } from './spreadsheet.ts';

const COMMENT = /^(#+|\/\/)/;
const NO_CONTENT = /^([^\p{L}\p{N}]*|```\w+|sep=.?|total\b[\w ]{0,8}\W*\d+( cards)?|\d+ cards)$/iu;
const BULLET = /^[-*•·–>] /;
const LABEL = /^([a-z *]{2,16}(?:\(\d+\))?)\** ?:\** ?(.+)$/i;

/** Which section each card is in, given the headings above it. */
class Sections {
  private current: Section | undefined;
  private sideboardHasTypes = false;
  private justOpened = false;

  open(heading: Heading): void {
    if (heading !== 'type') this.sideboardHasTypes = false;
    else if (this.current === 'sideboard' && this.justOpened) this.sideboardHasTypes = true;
    this.current = heading !== 'type' ? heading : this.sideboardHasTypes ? 'sideboard' : 'main';
    this.justOpened = true;
  }

  next(): Section | undefined {
    const section = this.current;
    // The deck often follows the leader or base with no heading of its own.
    if (section === 'leader' || section === 'base') this.current = undefined;
    this.justOpened = false;
    return section;
  }
}

function mayBe(type: CardType, { name, codes = [], section }: Mention): boolean {
  if (section) return section === type;
  return [...cardsByName(name), ...[name, ...codes].map(cardByCode)].some((facts) => facts?.type === type);
}

/**
 * Lines without a count above the list are its title, or else cards. A title is often a card's name, so such a line
 * is a card only where the list below lacks it.
 */
function readTop(top: readonly Mention[], parsed: ParsedDeck): void {
  const has = (type: CardType): boolean => parsed.mentions.some((mention) => mayBe(type, mention));
  const [hasLeader, hasBase] = [has('leader'), has('base')];
  const firstCard = top.findIndex((line) => isKnown(line) && !(hasLeader && (hasBase || mayBe('leader', line))));
  const titles = firstCard >= 0 ? firstCard : parsed.mentions.length > 0 ? top.length : 0;
  for (const line of top.slice(0, titles)) {
    if (parsed.name) {
      parsed.problems.push(problemAt('warning', line, 'was taken as a note above the list, and left out.'));
      continue;
    }
    parsed.name = line.text.replace(/^\*+|\*+$/g, '');
    if (isKnown(line) || (!hasLeader && nearestCards(line.name).length > 0)) {
      parsed.problems.push(
        problemAt('warning', line, "was taken as the deck's name. If it is a card, give it a count."),
      );
    }
  }
  parsed.mentions.unshift(...top.slice(titles));
}

export function readText(lines: readonly Line[], mostUnknown: number): ParsedDeck {
  const isHopeless = unknownCardsOver(mostUnknown);
  const parsed: ParsedDeck = { mentions: [], problems: [] };
  const sections = new Sections();
  const top: Mention[] = [];
  let started = false;
  let mayBeTitled = true;
  let topComment: string | undefined;
  for (const { text, line } of lines) {
    if (!/[\p{L}\p{N}]/u.test(text)) continue;
    const content = withoutCells(text)
      .replace(/\s{2,}|[^\S ]/g, ' ')
      .replace(BULLET, '')
      .replace(/ (#|\/\/) .*/, '');
    if (NO_CONTENT.test(content)) continue;
    const heading = headingOf(content);
    if (heading) {
      // A title can start with a number, as "50 card Luke" does.
      const [only, more] = parsed.mentions;
      const isTitle = mayBeTitled && only && !more && !only.section && heading !== 'sideboard' && !isKnown(only);
      if (isTitle && nearestCards(only.name).length === 0) top.push(...parsed.mentions.splice(0));
      if (isTitle) mayBeTitled = false;
      sections.open(heading);
      started = true;
      continue;
    }
    if (COMMENT.test(content)) {
      if (!started) topComment ??= content.replace(COMMENT, '');
      continue;
    }
    const [, label = '', value = ''] = LABEL.exec(content) ?? [];
    const labelled = headingOf(label);
    const card = readCardLine(labelled ? value : content);
    if (/^(deck ?)?(name|title)$/i.test(label) || (labelled === 'main' && card.count === undefined))
      parsed.name = value;
    else if (/^(author|by|player)$/i.test(label)) parsed.author = value;
    else {
      const section = labelled ? (labelled === 'type' ? 'main' : labelled) : sections.next();
      started ||= labelled !== undefined || card.count !== undefined;
      (started ? parsed.mentions : top).push({ text, line, section, ...card, count: card.count ?? 1 });
      if (isHopeless(card)) break;
    }
  }
  readTop(top, parsed);
  parsed.name ??= topComment;
  return parsed;
}
