/**
 * The one markup for prompts, log lines and card text. It names seats by number, so that one stored line
 * reads "You play" to one player and "Ann plays" to the other, and no user's text ever enters it.
 *
 *   {0} you / Ann      {0's} your / Ann's      {0:play|plays} the verb that agrees with seat 0
 *   [[wampa|Wampa]] a card, by id and name     **bold**
 */
import type { Seat, Viewer } from './rules.ts';

export type Text = string;

export interface LogLine {
  readonly text: Text;
  /** 0 for an action; one more for each level of what it caused. */
  readonly depth: number;
  /** Opens a round or a turn. */
  readonly heading?: true;
  /** The number of the rule that made it happen. */
  readonly rule?: string;
  /** What some seats read instead of `text`. */
  readonly secret?: { readonly seats: readonly Seat[]; readonly text: Text };
}

export interface Span {
  readonly text: string;
  readonly bold?: true;
  /** The id of the card that it names. */
  readonly card?: string;
}

export interface Reader {
  /** The seat that is addressed as "you". */
  readonly you: Seat | undefined;
  readonly names: readonly string[];
}

export const subject = (seat: Seat): Text => `{${seat}}`;
export const possessive = (seat: Seat): Text => `{${seat}'s}`;
export const does = (seat: Seat, verb: string, thirdPerson = `${verb}s`): Text =>
  `{${seat}} {${seat}:${verb}|${thirdPerson}}`;
export const runsOutOfTime = (seat: Seat): Text => `${does(seat, 'run')} out of time`;
export const cardLink = (id: string, name: string): Text => `[[${id}|${name}]]`;
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** A log line without what the viewer may not read. */
export function lineFor(line: LogLine, viewer: Viewer): LogLine {
  if (!line.secret) return line;
  const { secret, ...open } = line;
  const entitled = viewer === 'all' || (viewer !== 'spectator' && secret.seats.includes(viewer));
  return entitled ? { ...open, text: secret.text } : open;
}

const MARKUP = /\{(\d+)('s)?(?::([^|}]*)\|([^}]*))?\}|\[\[([^|\]]+)\|(.+?)\]\]|\*\*(.+?)\*\*/g;

export function spansOf(text: Text, reader: Reader): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const match of text.matchAll(MARKUP)) {
    const [whole, seat, owns, yourVerb, theirVerb, card, name, bold] = match;
    if (match.index > end) spans.push({ text: text.slice(end, match.index) });
    end = match.index + whole.length;
    const isYou = Number(seat) === reader.you;
    if (card !== undefined) spans.push({ text: name ?? card, card });
    else if (bold !== undefined) spans.push({ text: bold, bold: true });
    else if (yourVerb !== undefined) spans.push({ text: isYou ? yourVerb : (theirVerb ?? '') });
    else if (isYou) {
      const pronoun = owns ? 'your' : 'you';
      spans.push({ text: /(^|[.!?] )$/.test(text.slice(0, match.index)) ? capitalized(pronoun) : pronoun });
    } else spans.push({ text: `${reader.names[Number(seat)] ?? `Player ${Number(seat) + 1}`}${owns ?? ''}` });
  }
  if (end < text.length) spans.push({ text: text.slice(end) });
  return spans;
}

export function plainText(text: Text, reader: Reader = { you: undefined, names: [] }): string {
  return spansOf(text, reader)
    .map((span) => span.text)
    .join('');
}
