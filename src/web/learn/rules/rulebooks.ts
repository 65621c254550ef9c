/** Finding things in the rules reference: by number, by topic, or by words. */
import { realmsRules } from '../../realms/rulebook.ts';
import { unlimitedRules } from '../../unlimited/rulebook/index.ts';
import type { Chapter, Point, Rulebook, Topic } from './topic.ts';

/** Under the ids of table/games.ts. */
export const rulebooks: Readonly<Record<string, Rulebook>> = { unlimited: unlimitedRules, realms: realmsRules };

export interface Found {
  readonly topic: Topic;
  /** The point that was asked for, if the rule was named by number. */
  readonly point?: Point;
}

export const rulebookOf = (game: string): Rulebook | undefined =>
  Object.hasOwn(rulebooks, game) ? rulebooks[game] : undefined;

/** `7.6.8A`, as the publisher prints it, is `7.6.8.a`. */
const partsOf = (number: string): string[] => number.toLowerCase().match(/\d+|[a-z]/g) ?? [];
const begins = (whole: readonly string[], start: readonly string[]): boolean =>
  start.every((part, index) => whole[index] === part);
const byNumber = new Intl.Collator('en', { numeric: true }).compare;
const isNumber = (text: string): boolean => /^\d+(\.\d+)*\.?[a-z]?$/i.test(text);

/**
 * `rule` is a topic's id or a rule's number. A number that has no point of its own gets the nearest: the first point
 * under it, or else the one under the rule above it.
 */
export function findRule(game: string, rule: string): Found | undefined {
  const topics = rulebookOf(game)?.chapters.flatMap((chapter) => chapter.topics) ?? [];
  if (!isNumber(rule)) return topics.filter(({ id }) => id === rule).map((topic) => ({ topic }))[0];
  const numbered = topics
    .flatMap((topic) => topic.points.map((point) => ({ topic, point, number: point.number ?? '' })))
    .sort((a, b) => byNumber(a.number, b.number));
  const wanted = partsOf(rule);
  // A chapter's number alone is too far from any rule in it to stand in for one.
  for (let length = wanted.length; length >= Math.min(2, wanted.length); length--) {
    const found = numbered.find(({ number }) => begins(partsOf(number), wanted.slice(0, length)));
    if (found) return { topic: found.topic, point: found.point };
  }
  return undefined;
}

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll(/['’]/g, '')
    .match(/[\p{L}\d]+/gu) ?? [];
const stemOf = (word: string): string => (word.length > 4 ? word.replace(/(ing|ed|es|s)$/, '') : word);
const IDLE_WORDS = new Set(wordsOf('a an the is are do does how what when can i my of to in on and with work works'));

/** How well a topic answers the words: 0 unless it has them all, and most if they are in its title. */
function relevance({ title, also, points }: Topic, stems: readonly string[]): number {
  const fields = [wordsOf(points.map(({ text }) => text).join(' ')), wordsOf(also), wordsOf(title)];
  const scores = stems.map((stem) => fields.findLastIndex((words) => words.some((word) => word.startsWith(stem))) + 1);
  return scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score ** 2, 1 / title.length);
}

/** The topics that match a number or some words, best first. */
export function searchRules(game: string, query: string): Found[] {
  const chapters: readonly Chapter[] = rulebookOf(game)?.chapters ?? [];
  const number = query.trim().replace(/^(rule|cr)\s*/i, '');
  if (isNumber(number)) return [findRule(game, number) ?? []].flat();
  const words = wordsOf(query);
  const telling = words.filter((word) => !IDLE_WORDS.has(word));
  const stems = (telling.length > 0 ? telling : words).map(stemOf);
  const phrase = words.join(' ');
  const score = (topic: Topic): number =>
    relevance(topic, stems) * (wordsOf(topic.title).join(' ').includes(phrase) ? 2 : 1);
  return chapters
    .flatMap(({ topics }) => topics.map((topic) => ({ topic, score: score(topic) })))
    .filter(({ score }) => score > 0 && stems.length > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ topic }) => ({ topic }));
}
