/** Searching the rules in a player's own words. */

import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { onceEach } from '../../../core/once-each.ts';
import { plainText } from '../../../core/text.ts';
import { type Found, findRule, isNumber } from './find-rule.ts';
import { type Rulebook, topicsOf } from './topic.ts';

/** By game id. */
export type Rulebooks = Readonly<Record<string, Rulebook>>;

export interface Hit extends Found {
  readonly game: string;
}

export interface Answers {
  /** Best first. */
  readonly found: readonly Found[];
  /** Another game's topic that answers better than any of this game's. */
  readonly elsewhere?: Hit;
}

/** A topic is left out below this share of the best score, and another game's is offered above this multiple of it. */
const WEAKEST = 0.2;
const CLEARLY_BETTER = 2;

/** The scaffolding of a question. Lists of stop words also drop "first", "same" and "after", which rules turn on. */
const IDLE_WORDS = new Set(
  `a an the is are be am was do does did how what which why can could should will i me my you your we our it its
  they their this that there of to in on at by for from and or if with about have has get gets work works mean means
  happen happens many much still`.split(/\s+/),
);

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll(/['’]/g, '')
    .match(/[\p{L}\d]+/gu) ?? [];

/** One index of all games, so that their scores can be compared. Each point is a document. */
function indexOf(books: Rulebooks): (query: string) => (Hit & { score: number })[] {
  const hits = Object.entries(books).flatMap(([game, book]) =>
    topicsOf(book).flatMap((topic) => topic.points.map((point) => ({ game, topic, point }))),
  );
  const index = new MiniSearch({
    fields: ['title', 'also', 'text'],
    tokenize: wordsOf,
    processTerm: (word) => (IDLE_WORDS.has(word) ? null : stemmer(word)),
  });
  index.addAll(hits.map(({ topic: { title, also }, point }, id) => ({ id, title, also, text: plainText(point.text) })));
  // Only a word that the rules never use is taken as misspelt or unfinished.
  const isUnknown = (stem: string): boolean => index.search(stem, { processTerm: (same) => same }).length === 0;
  return (query) => {
    const phrase = wordsOf(query).join(' ');
    return index
      .search(query, {
        boost: { title: 2, also: 1.5 },
        weights: { fuzzy: 1, prefix: 1 },
        fuzzy: (stem) => stem.length > 3 && isUnknown(stem) && 0.25,
        prefix: (stem, place, stems) => stem.length > 1 && place === stems.length - 1 && isUnknown(stem),
        boostDocument: (id) => (wordsOf(hits[id]?.topic.title ?? '').join(' ') === phrase ? 3 : 1),
      })
      .flatMap(({ id, score }) => (hits[id] ? { ...hits[id], score } : []));
  };
}

const searchIn = onceEach(indexOf);

/** `query` is a rule's number, some words or a whole question. */
export function searchRules(books: Rulebooks, game: string, query: string): Answers {
  const number = query.trim().replace(/^(rule|cr)\s*/i, '');
  const book = books[game];
  if (isNumber(number)) return { found: [(book && findRule(book, number)) ?? []].flat() };
  const search = searchIn(books);
  const hits = search(query).filter(({ topic }, rank, all) => all.findIndex((hit) => hit.topic === topic) === rank);
  const own = hits.filter((hit) => hit.game === game);
  const best = own[0]?.score ?? 0;
  return {
    found: own.filter(({ score }) => score >= best * WEAKEST),
    elsewhere: hits.find((hit) => hit.game !== game && hit.score > best * CLEARLY_BETTER),
  };
}
