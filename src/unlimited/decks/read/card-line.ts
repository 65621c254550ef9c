/** One line of a list: a heading, or a count, a name and perhaps a card number. */
import { cardByCode, cardsByName, isSetCode, looksLikeCode, nameKey } from '../lookup.ts';
import type { Mention, Section } from './parsed-deck.ts';

/** `type` heads the cards of one type within a pile. */
export type Heading = Section | 'type';

const HEADINGS: readonly (readonly [RegExp, Heading])[] = [
  [/^(first|second)?leaders?$/, 'leader'],
  [/^bases?$/, 'base'],
  [/^(main|(main|draw)?deck(list)?|mainboard|cards)$/, 'main'],
  [/^(side(board|deck)?|sb)$/, 'sideboard'],
  [/^((ground|space)?units?|(units?)?(ground|space)|events?|upgrades?)$/, 'type'],
];

/** In any case, with or without marks and a count: `## MAIN DECK (50 cards):`. */
export function headingOf(text: string): Heading | undefined {
  const key = nameKey(text).replace(/x?\d+(cards?)?$/, '');
  return HEADINGS.find(([pattern]) => pattern.test(key))?.[1];
}

type Naming = Pick<Mention, 'name' | 'codes' | 'set'>;
export type CardLine = Naming & { readonly count: number | undefined };

/** Names hold digits and start with X, so each way to find a count is tried until one leaves a card. */
const COUNTS = [
  /^(?<count>\d{1,3})(?: ?[x×*](?: \|)? | ?\| ?| )(?<rest>.+)$/i,
  /^(?<count>\d{1,3}) ?[x×]?(?<=\D)(?<rest>.+)$/i,
  /^(?:[x×] ?|\()(?<count>\d{1,3})x?\)? (?<rest>.+)$/i,
  /^(?<rest>.+) \(?[x×] ?(?<count>\d{1,3})\)?$/i,
  /^(?<rest>.+) \(?(?<count>\d{1,2})(?:[x×]\)?|\))$/i,
];

const PRINTINGS = [
  /^(?<name>.+?) ?[[(](?<set>[a-z][a-z\d]{1,4})(?:[ _#-]+(?<number>\d{1,4}))?[\])]$/i,
  /^(?<name>.+?) [[(]?(?<set>[a-z][a-z\d]{1,4})[\])]?[ _#-]+(?<number>\d{1,4})$/i,
  /^[[(]?(?<set>[a-z][a-z\d]{1,4})[ _-](?<number>\d{1,4})[\])]? (?<name>.+)$/i,
];

export const isKnown = ({ name, codes = [] }: Naming): boolean =>
  cardsByName(name).length > 0 || [name, ...codes].some(cardByCode);

export function namingOf(text: string): Naming {
  if (isKnown({ name: text }) || looksLikeCode(text)) return { name: text };
  for (const pattern of PRINTINGS) {
    const { name, set, number } = pattern.exec(text)?.groups ?? {};
    if (name && set && isSetCode(set))
      return { name, set: set.toUpperCase(), codes: number ? [`${set}_${number}`] : [] };
  }
  return { name: text };
}

/** Takes a line whose spaces are single. */
export function readCardLine(text: string): CardLine {
  if (isKnown({ name: text })) return { name: text, count: undefined };
  const readings = COUNTS.flatMap((pattern) => {
    const { count, rest } = pattern.exec(text)?.groups ?? {};
    return rest ? [{ ...namingOf(rest.trim()), count: Number(count) }] : [];
  });
  return readings.find(isKnown) ?? readings[0] ?? { ...namingOf(text), count: undefined };
}
