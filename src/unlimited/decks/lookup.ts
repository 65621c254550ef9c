/** Finds a card from what a player wrote: any printing's number, or its name however it is spelt. */
import { distance } from 'fastest-levenshtein';
import { InputError } from '../../core/input-error.ts';
import { factsById, printedCards } from '../cards/all-facts.ts';
import { type Facts, fullName } from '../facts.ts';

export function factsOf(id: string): Facts {
  const facts = factsById.get(id);
  if (!facts) throw new InputError(`There is no card "${id.slice(0, 80)}".`);
  return facts;
}

export const nameOf = (id: string): string => fullName(factsOf(id));

/** Lower case, without accents. */
const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Letters and digits only: sites disagree about every kind of punctuation, and about two spellings. */
export const nameKey = (name: string): string =>
  folded(name)
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\p{N}]|\p{Lm}/gu, '')
    .replace('c3p0', 'c3po')
    .replace('orellios', 'orrelios');

const CODE = /^([a-z][a-z\d]{1,4}?)(?:[\s_#-]+|(?<=[a-z]{3}))(t?)0*(\d{1,4})$/i;

/** `sor 5` and `SOR_005` have one key, and so do a promo set's two codes (`SOROP`, `SORP`). */
function codeKey(code: string): string | undefined {
  const [, set, token, number] = CODE.exec(code) ?? [];
  return set && `${set.replace(/(?<=^...)(op|pr)$/i, 'p')}_${token}${number}`.toUpperCase();
}

export const codesOf = (facts: Facts): string[] => [facts.code, ...facts.reprints, ...facts.variants];
export const setOfCode = (code: string): string => code.slice(0, code.indexOf('_'));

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
export const cardByCode = (code: string): Facts | undefined => byCode(codeKey(code) ?? '')[0];

/** The card of that whole name, or else every card of that title. */
export function cardsByName(name: string): readonly Facts[] {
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
  return spellings
    .map(({ facts, whole, title }) => {
      const partial = whole.includes(key) || (title.length > 4 && key.startsWith(title));
      const edits = Math.min(distance(key, whole), distance(key, title) + 0.5);
      return { facts, score: partial ? Math.min(edits, tolerance - 1 / edits) : edits };
    })
    .filter(({ score }) => score <= tolerance)
    .sort((a, b) => a.score - b.score)
    .filter(({ score }, rank, all) => rank < 4 && score <= (all[0]?.score ?? 0) + 2)
    .map(({ facts }) => facts);
}
