/** One line of a list: a heading, or a count, a name and perhaps a card number. */
import { cardByCode, cardsByName, isSetCode, LONGEST_NAMING, looksLikeCode, nameKey } from '../lookup.ts';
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
  if (text.length > LONGEST_NAMING) return undefined;
  const key = nameKey(text).replace(/x?\d+(cards?)?$/, '');
  return HEADINGS.find(([pattern]) => pattern.test(key))?.[1];
}

type Naming = Pick<Mention, 'name' | 'codes' | 'set'>;
export type CardLine = Naming & { readonly count: number | undefined };

/** Names hold digits and start with X, so each way to find a count is tried until one leaves a card. */
const COUNTS = [
  /^(?<count>\d{1,20})(?: ?[x×*](?: \|)? | ?\| ?| )(?<rest>.+)$/i,
  /^(?<count>\d{1,20}) ?[x×]?(?<=\D)(?<rest>.+)$/i,
  /^(?:[x×] ?|\()(?<count>\d{1,20})x?\)? (?<rest>.+)$/i,
  /^(?<rest>.+) \(?[x×] ?(?<count>\d{1,20})\)?$/i,
  /^(?<rest>.+) \(?(?<count>\d{1,2})(?:[x×]\)?|\))$/i,
];

const PRINTINGS = [
  /^(?<name>.+?) ?[[(](?<set>[a-z][a-z\d]{1,4})(?:[ _#-]+(?<number>\d{1,4}))?[\])]$/i,
  /^(?<name>.+?) [[(]?(?<set>[a-z][a-z\d]{1,4})[\])]?[ _#-]+(?<number>\d{1,4})$/i,
  /^[[(]?(?<set>[a-z][a-z\d]{1,4})[ _-](?<number>\d{1,4})[\])]? (?<name>.+)$/i,
];

/** How a copy is printed, which says nothing of which card it is. */
const FINISH = / ?(?:[[(](?:(?:hyperspace|foil|showcase|prestige|serialized|standard|normal)[ -]?){1,3}[\])]|\*f\*)/gi;

export const withoutFinish = (text: string): string => text.replace(FINISH, '');

export const isKnown = ({ name, codes = [] }: Naming): boolean =>
  cardsByName(name).length > 0 || [name, ...codes].some(cardByCode);

/** From a set and a number that stand apart. The number may be as the card prints it, `078/252`, or a whole code. */
export const codeOf = (set: string, number: string): string =>
  number.replace(/^(\d+)(?: ?\/ ?\d+)?$/, (_, own) => `${set}_${own}`);

export function namingOf(written: string): Naming {
  const text = withoutFinish(written);
  if (text.length > LONGEST_NAMING || isKnown({ name: text }) || looksLikeCode(text)) return { name: text };
  for (const pattern of PRINTINGS) {
    const { name, set, number } = pattern.exec(text)?.groups ?? {};
    if (name && set && isSetCode(set))
      return { name, set: set.toUpperCase(), codes: number ? [`${set}_${number}`] : [] };
  }
  return { name: text };
}

/** Takes a line whose spaces are single. */
export function readCardLine(written: string): CardLine {
  const text = withoutFinish(written);
  if (isKnown({ name: text })) return { name: text, count: undefined };
  let likeliest: CardLine | undefined;
  for (const pattern of COUNTS) {
    const { count, rest } = pattern.exec(text)?.groups ?? {};
    // A title may start with a year.
    if (!rest || /^20\d\d$/.test(count ?? '')) continue;
    const reading = { count: Number(count), ...namingOf(rest.trim()) };
    if (isKnown(reading)) return reading;
    if (reading.count < 1000) likeliest ??= reading;
  }
  return likeliest ?? { count: undefined, ...namingOf(text) };
}

/** Says, of each card in turn, whether more than `most` have now been unknown. */
export function unknownCardsOver(most: number): (card: Naming) => boolean {
  let unknown = 0;
  return (card) => most < Infinity && !isKnown(card) && ++unknown > most;
}
