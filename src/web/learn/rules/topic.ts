/** The shape of a rules reference: chapters of topics, each a few short points. */
import type { Text } from '../../../core/text.ts';

export interface Point {
  /** Its number in the publisher's rules, where those have numbers. */
  readonly number?: string;
  readonly text: Text;
}

export interface Topic {
  /** Its name in addresses. */
  readonly id: string;
  readonly title: string;
  readonly points: readonly Point[];
  /** Other words that people search for it by. */
  readonly also: string;
}

export interface Chapter {
  readonly title: string;
  readonly topics: readonly Topic[];
}

export interface Rulebook {
  /** Which edition it follows, and what its numbers mean. */
  readonly note: string;
  readonly chapters: readonly Chapter[];
}

export const topicsOf = ({ chapters }: Rulebook): Topic[] => chapters.flatMap(({ topics }) => topics);

/** `points` is a list, or a table by rule number. */
export function topic(title: string, points: readonly Text[] | Readonly<Record<string, Text>>, also = ''): Topic {
  return {
    id: (title.toLowerCase().match(/[a-z]+/g) ?? []).join('-'),
    title,
    points: Object.entries(points).map(([number, text]) => (Array.isArray(points) ? { text } : { number, text })),
    also,
  };
}
