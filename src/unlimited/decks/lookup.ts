/** Finds a card from what a player wrote: any printing's number, or its name however it is spelt. */
import { distance } from 'fastest-levenshtein';
import { InputError } from '../../core/input-error.ts';
import { factsById, printedCards } from '../cards/all-facts.ts';
import { type Facts, fullName, type SetCode } from '../facts.ts';
import { SET_RECORDS } from './sets.ts';

export function factsOf(id: string): Facts {
  const facts = factsById.get(id);
  if (!facts) throw new InputError(`There is no card "${id.slice(0, 80)}".`);
  return facts;
}

export const nameOf = (id: string): string => fullName(factsOf(id));

/** In lower case and without accents. Most text is ASCII, for which the Unicode tables are needlessly slow. */
const lettersOf = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text.toLowerCase().replace(/[^a-z\d]+/g, '')
    : text
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]|\p{Lm}/gu, '');

/** Letters and digits only: sites disagree about every kind of punctuation, and about two spellings. */
export const nameKey = (name: string): string =>
  lettersOf(name.replace(/[&＆]/g, 'and')).replace('c3p0', 'c3po').replace('orellios', 'orrelios');

const CODE = /^([a-z][a-z\d]{1,4}?)(?:[\s_#-]+|(?<=[a-z]{3}))(t?)0*(\d{1,4})$/i;

/** `sor 5` and `SOR_005` have one key, and so do a promo set's two codes (`SOROP`, `SORP`). */
function codeKey(code: string): string | undefined {
  const [, set, token, number] = CODE.exec(code) ?? [];
  return set && `${set.replace(/(?<=^...)(op|pr)$/i, 'p')}_${token}${number}`.toUpperCase();
}

export const setOfCode = (code: string): string => code.slice(0, code.indexOf('_'));

/** Leaders and bases have no Hyperspace foil. */
function variantsByOffset(code: string, { type, token }: Facts): string[] {
  const set = setOfCode(code);
  const offsets = SET_RECORDS[set as SetCode]?.variantOffsets;
  if (!offsets || token) return [];
  const added = type === 'leader' || type === 'base' ? [offsets.hyperspace] : [offsets.hyperspace, offsets.foil];
  return added.map((offset) => `${set}_${Number(code.slice(set.length + 1)) + offset}`);
}

export function codesOf(facts: Facts): string[] {
  const regular = [facts.code, ...facts.reprints];
  return [...regular, ...facts.variants, ...regular.flatMap((code) => variantsByOffset(code, facts))];
}

/** The ways in which sites write a card's whole name. */
function wholeNames(facts: Facts): string[] {
  const { id, title, back, type, traits } = facts;
  const names = [id, fullName(facts)];
  if (back) names.push(fullName(back), `${title} ${fullName(back)}`, `${fullName(facts)} ${fullName(back)}`);
  // Some databases give a base its location as a subtitle.
  if (type === 'base') names.push(...traits.map((location) => `${title} ${location}`));
  return names;
}

/** The title alone, and the name as swubase cuts it, at its second comma. */
const shortNames = (facts: Facts): string[] => [facts.title, fullName(facts).split(',').slice(0, 2).join()];

function indexBy(keysOf: (facts: Facts) => (string | undefined)[]): (key: string) => readonly Facts[] {
  let index: Map<string | undefined, Facts[]> | undefined;
  return (key) => {
    if (!index) {
      index = new Map();
      for (const facts of factsById.values()) {
        for (const each of new Set(keysOf(facts))) index.get(each)?.push(facts) ?? index.set(each, [facts]);
      }
    }
    return index.get(key) ?? [];
  };
}

const byCode = indexBy((facts) => codesOf(facts).map(codeKey));
const byWholeName = indexBy((facts) => wholeNames(facts).map(nameKey));
const byShortName = indexBy((facts) => shortNames(facts).map(nameKey));

const bySet = indexBy((facts) => [setOfCode(facts.code)]);

/** A set's code, or that of its promos. */
export const isSetCode = (text: string): boolean =>
  bySet(text.toUpperCase().replace(/(?<=^...)O?P$/, '')).length > 0 || /^([pcjg]\d\d|mv\d\d|gg)$/i.test(text);
export const looksLikeCode = (text: string): boolean => CODE.test(text);
export function isPromoCode(code: string): boolean {
  const set = CODE.exec(code)?.[1]?.toUpperCase() ?? '';
  return isSetCode(set) && bySet(set).length === 0;
}
export const cardByCode = (code: string): Facts | undefined => byCode(codeKey(code) ?? '')[0];

/** No way of writing a card's name, or a heading, is longer. */
export const LONGEST_NAMING = 200;

/** The card of that whole name, or else every card of that title. */
export function cardsByName(name: string): readonly Facts[] {
  if (name.length > LONGEST_NAMING) return [];
  const key = nameKey(name);
  const whole = byWholeName(key).filter((facts) => !facts.token);
  if (whole.length > 0) return whole;
  const short = byShortName(key);
  return short.some((facts) => !facts.token) ? short.filter((facts) => !facts.token) : short;
}

let spellings: { facts: Facts; whole: string; title: string }[] | undefined;

/** The few cards that a misspelt or unfinished name most likely means. */
export function nearestCards(name: string): Facts[] {
  const key = nameKey(name).slice(0, 60);
  if (key.length < 3) return [];
  spellings ??= printedCards.map((facts) => ({ facts, whole: nameKey(fullName(facts)), title: nameKey(facts.title) }));
  const tolerance = Math.max(2, key.length * 0.4);
  // Names whose lengths differ by more than the tolerance need no comparing.
  const editsTo = (other: string): number =>
    Math.abs(other.length - key.length) > tolerance ? Math.abs(other.length - key.length) : distance(key, other);
  const near: { facts: Facts; score: number }[] = [];
  for (const { facts, whole, title } of spellings) {
    const partial = whole.includes(key) || (title.length > 4 && key.startsWith(title));
    const edits = Math.min(editsTo(whole), title === whole ? Infinity : editsTo(title) + 0.5);
    const score = partial ? Math.min(edits, tolerance - 1 / edits) : edits;
    if (score <= tolerance) near.push({ facts, score });
  }
  return near
    .sort((a, b) => a.score - b.score)
    .filter(({ score }, rank, all) => rank < 4 && score <= (all[0]?.score ?? 0) + 2)
    .map(({ facts }) => facts);
}
