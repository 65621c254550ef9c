/**
 * A link that holds a whole deck, so that it needs no server and never expires. After `SHARE_PATH` stand
 * version~name~author~leaders~base~deck~sideboard~number of cards; the last shows whether the link was cut short.
 */
import { encodeURL } from 'js-base64';
import { fromBase64 } from '../../core/base64.ts';
import { InputError } from '../../core/input-error.ts';
import { type DeckList, type Entry, sizeOf } from './deck-list.ts';
import { factsOf } from './lookup.ts';
import type { Mention, ParsedDeck, Section } from './read/parsed-deck.ts';

export const SHARE_PATH = '/decks/shared/';
const VERSION = '1';

const codeOf = (id: string): string => factsOf(id).code;
const packed = (entries: readonly Entry[]): string =>
  entries.map(({ id, count }) => `${count}x${codeOf(id)}`).join('.');

/** `page` is the address of the Stardeck page that is to open it. */
export function shareLink({ name, author = '', leaders, base, main, sideboard }: DeckList, page: string): string {
  const cards = [leaders.map(codeOf).join('.'), base ? codeOf(base) : '', packed(main), packed(sideboard)];
  const fields = [VERSION, encodeURL(name), encodeURL(author), ...cards, sizeOf(main) + sizeOf(sideboard)];
  return `${page}#${SHARE_PATH}${fields.join('~')}`;
}

function unpacked(field: string, section: Section): Mention[] {
  return field
    .split('.')
    .filter(Boolean)
    .map((text) => {
      const [, count = 1, name = text] = /^(\d+)x(.*)$/.exec(text) ?? [];
      return { text, name, section, count: Number(count) };
    });
}

/** Reads what follows `SHARE_PATH`. */
export function readShared(code: string): ParsedDeck {
  const [version, name = '', author = '', leaders = '', base = '', main = '', sideboard = '', size] = code
    .replace(/%7e/gi, '~')
    .split('~');
  if (Number(version) > Number(VERSION)) throw new InputError('This deck link was made by a newer Stardeck.');
  const cards = [...unpacked(main, 'main'), ...unpacked(sideboard, 'sideboard')];
  if (version !== VERSION || size !== String(cards.reduce((sum, { count }) => sum + count, 0))) {
    throw new InputError('This deck link is damaged or cut short. Copy the whole of it.');
  }
  const textOf = (field: string): string => new TextDecoder().decode(fromBase64(field));
  const mentions = [...unpacked(leaders, 'leader'), ...unpacked(base, 'base'), ...cards];
  return { name: textOf(name), author: textOf(author), mentions, problems: [] };
}
