/**
 * Our text is generated from what a card does, in our own words, so it cannot be compared whole. Its marks can:
 * the numbers, keywords, triggers, traits and telling words that any wording of the same abilities would have.
 */
import { factsById } from '../../src/unlimited/cards/all-facts.ts';
import { ASPECTS } from '../../src/unlimited/facts.ts';
import { KEYWORD_NAMES } from '../../src/unlimited/rules/keywords.ts';

const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Each must be in both texts or in neither. */
const BOTH_WAYS: Readonly<Record<string, RegExp>> = {
  'When Played': /\bWhen [Pp]layed\b/,
  'When Defeated': /\bWhen [Dd]efeated\b/,
  'When Deployed': /\bWhen [Dd]eployed\b/,
  'On Attack': /\bOn Attack\b/,
  'Epic Action': /\bEpic Action\b/,
  Action: /(?<!Epic )\bAction\b/,
  'up to': /\bup to\b/i,
  'non-leader': /\bnon-leader\b/,
  'divided among any number': /\bdivided\b[^.]*\bany number\b/,
  ground: /\bground\b/,
  space: /\bspace\b/,
  ...Object.fromEntries(
    ['Experience', 'Shield', 'Advantage', 'Weakness', 'Credit'].map((token) => [token, new RegExp(`\\b${token}s?\\b`)]),
  ),
};

/** Where the printed text has the first, ours must have the second. Ours may be the more explicit. */
const NOT_FORGOTTEN: Readonly<Record<string, RegExp | readonly [RegExp, RegExp]>> = {
  'or less': [/\bor (less|fewer)\b/, /\bor (less|fewer)\b|\bat most\b|\bno more\b|\b(less|fewer) than\b/],
  damage: /\bdamage/i,
  defeat: /\bdefeat/i,
  draw: /\bdr[ae]w/i,
  discard: /\bdiscard/i,
  heal: /\bheal/i,
  exhaust: /\bexhaust/i,
  ready: /\bread(y|ie)/i,
  capture: [/\bcaptur/i, /\bcaptur|\bcaptive|\bguard/i],
  search: /\bsearch/i,
  disclose: /\bdisclos/i,
  indirect: /\bindirect/i,
  attack: [/\b[Aa]ttack with\b/, /\b[Aa]ttacks? with\b|\battacks\b/],
  free: /\bfree\b/,
  random: /\brandom/,
  unique: /\bunique/i,
  'the Force': /\bthe Force\b/i,
  initiative: /\binitiative/,
  regroup: /\bregroup/,
  once: [/\bonce (each|per)\b/i, /\bonce\b/i],
  friendly: [/\bfriendly\b/i, /\bfriendly\b|\byou(r| control)\b/i],
  enemy: [/\benemy\b/i, /\benemy\b|\bopponent|\bdefend/i],
  other: [/\b(an)?other\b/i, /\b(an)?other|\bdifferent\b|\brest\b/i],
  'this phase': /\bthis phase\b/,
  'this round': /\bthis round\b/,
};

/** Each must come as often in both. */
const COUNTED: Readonly<Record<string, RegExp>> = {
  trigger: /(?<=^|[\n"“—:] ?)(When|On) [^:.\n]*:/g,
};

const names = (words: readonly string[]): string => words.toSorted((a, b) => b.length - a.length).join('|');
const TRAITS = new Set([...factsById.values()].flatMap(({ traits, back }) => [...traits, ...(back?.traits ?? [])]));
const KEYWORD = new RegExp(`\\b(${names(KEYWORD_NAMES)})\\b( \\d+)?`, 'g');
const QUALITY = new RegExp(`\\b(non-)?(${names([...TRAITS, ...ASPECTS])})(?=s?\\b)`, 'g');

const REMINDER = / ?\([^()]*(\([^()]*\)[^()]*)*\)/g;

function tidy(text: string, title: string): string {
  return text
    .replaceAll(title.includes(' ') ? title : '\0', 'this card')
    .replace(/[−–]/g, '-')
    .replace(/\bdamage equal to twice\b/g, '2 damage for each')
    .replace(/\btwice\b|\bdouble\b/gi, '2')
    .replace(/\bBount(ies|y(?! Hunter))/gi, 'Bounty')
    .replace(
      new RegExp(`\\b(${NUMBER_WORDS.join('|')})\\b`, 'gi'),
      (word) => `${NUMBER_WORDS.indexOf(word.toLowerCase()) + 2}`,
    );
}

function marksOf(text: string): Set<string> {
  const marks = new Set(Object.keys(BOTH_WAYS).filter((mark) => BOTH_WAYS[mark]?.test(text)));
  const taking = (mark: string): string => {
    marks.add(mark);
    return ' ';
  };
  const rest = text
    .replace(/\b[Tt]he Force\b|\bForce token/g, ' ')
    .replace(QUALITY, taking)
    .replace(KEYWORD, taking)
    .replace(/[+-]\d+\/[+-]\d+/g, (stats) => taking(stats.replaceAll('-0', '+0')))
    .replace(/\b\d+(?= (indirect |total )?damage)/g, (amount) => taking(`${amount} damage`));
  // "1" is often said as "a".
  for (const [number] of rest.matchAll(/\d+/g)) if (Number(number) > 1) marks.add(number);
  return marks;
}

/** A pick that may come to nothing needs no "may", and "can" offers a choice too. */
function mayDifference(printed: string, ours: string): string[] {
  const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const may = /\bmay\b/gi;
  const optional = /\bmay\b|\bcan\b(?!')|(?<!\bmay [^.]*)\b(up to|any number)\b/gi;
  if (count(printed, may) > count(ours, optional)) return ['-may'];
  // "Either A or B" can be said as "you may A. If you don't, B".
  return count(ours, may) - count(ours, /\bIf (you|they) don't\b/g) > count(printed, optional) ? ['+may'] : [];
}

/** `-mark` for each that only the printed text has, and `+mark` for each that only ours has. */
export function markDifferences(printedText: string, ourText: string, title: string): string[] {
  const [printed, ours] = [tidy(printedText.replace(REMINDER, ''), title), tidy(ourText, title)];
  const [wanted, found] = [marksOf(printed), marksOf(ours)];
  // "Damage equal to the number of" is said as "1 damage for each".
  if (/\bequal to\b|\bthat (much|many)\b/.test(printed) && found.has('1 damage')) wanted.add('1 damage');
  const differences = [
    ...[...wanted].filter((mark) => !found.has(mark)).map((mark) => `-${mark}`),
    ...[...found].filter((mark) => !wanted.has(mark)).map((mark) => `+${mark}`),
    ...mayDifference(printed, ours),
  ];
  for (const [mark, patterns] of Object.entries(NOT_FORGOTTEN)) {
    const [cue, answer] = patterns instanceof RegExp ? [patterns, patterns] : patterns;
    if (cue.test(printed) && !answer.test(ours)) differences.push(`-${mark}`);
  }
  for (const [mark, pattern] of Object.entries(COUNTED))
    if ((ours.match(pattern)?.length ?? 0) < (printed.match(pattern)?.length ?? 0)) differences.push(`-${mark}`);
  return differences;
}
