/** What a limited deck needs beyond good cards: early plays, enough units, both arenas, and not too much that is dear. */
import type { Facts } from '../facts.ts';

interface Need {
  /** `price` is with the aspect penalty. */
  counts(facts: Facts, price: number): boolean;
  /** In a deck of 30. One of these two. */
  readonly least?: number;
  readonly most?: number;
  /** The points that the first card amiss costs. The second costs twice that, and so on. */
  readonly weight: number;
}

const NEEDS: readonly Need[] = [
  { counts: ({ type }, price) => type === 'unit' && price <= 2, least: 7, weight: 1 },
  { counts: ({ type }) => type === 'unit', least: 23, weight: 0.4 },
  { counts: ({ arena }) => arena === 'space', least: 5, weight: 0.4 },
  { counts: ({ arena }) => arena === 'ground', least: 11, weight: 0.3 },
  { counts: (_, price) => price <= 2, most: 13, weight: 0.6 },
  { counts: (_, price) => price >= 6, most: 6, weight: 0.8 },
  { counts: ({ type }) => type === 'upgrade', most: 3, weight: 0.6 },
];

const USUAL_SIZE = 30;
/** For each copy of a unique card beyond the first: only one can be in play. */
const REPEATED_UNIQUE = 0.7;

/** The cards of a deck so far, as far as its needs go. */
export class Shape {
  private readonly scale: number;
  private readonly counts = NEEDS.map(() => 0);
  private readonly uniques = new Map<string, number>();

  /** Judges by what a deck of `size` cards needs. */
  constructor(size: number) {
    this.scale = size / USUAL_SIZE;
  }

  /** The points that one more such card adds to its own worth, or takes from it. */
  fit(facts: Facts, price: number): number {
    let points = -REPEATED_UNIQUE * (this.uniques.get(facts.id) ?? 0);
    NEEDS.forEach(({ counts, least, most, weight }, need) => {
      if (!counts(facts, price)) return;
      const count = this.counts[need] as number;
      if (least !== undefined) points += weight * Math.max(0, least * this.scale - count);
      if (most !== undefined) points -= weight * Math.max(0, count + 1 - most * this.scale);
    });
    return points;
  }

  add(facts: Facts, price: number): void {
    NEEDS.forEach(({ counts }, need) => {
      if (counts(facts, price)) (this.counts[need] as number)++;
    });
    if (facts.unique) this.uniques.set(facts.id, 1 + (this.uniques.get(facts.id) ?? 0));
  }

  /** What `fit` gives in all for meeting every need. */
  get mostPoints(): number {
    const sum = (least: number): number => (least * (least + 1)) / 2;
    return NEEDS.reduce((all, { least = 0, weight }) => all + weight * sum(least * this.scale), 0);
  }
}
