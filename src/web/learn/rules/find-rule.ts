/** Finding an entry of the rules reference by its number or its topic's id. */
import { type Point, type Rulebook, type Topic, topicsOf } from './topic.ts';

export interface Found {
  readonly topic: Topic;
  /** The point that was asked for, or that best answers a search. */
  readonly point?: Point;
}

/** `7.6.8A`, as the publisher prints it, is `7.6.8.a`. */
const partsOf = (number: string): string[] => number.toLowerCase().match(/\d+|[a-z]/g) ?? [];
const begins = (whole: readonly string[], start: readonly string[]): boolean =>
  start.every((part, index) => whole[index] === part);
const byNumber = new Intl.Collator('en', { numeric: true }).compare;
export const isNumber = (text: string): boolean => /^\d+(\.\d+)*\.?[a-z]?$/i.test(text);

/**
 * `rule` is a topic's id or a rule's number. A number that has no point of its own gets the nearest: the first point
 * under it, or else the one under the rule above it.
 */
export function findRule(book: Rulebook, rule: string): Found | undefined {
  const topics = topicsOf(book);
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
