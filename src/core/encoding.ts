/**
 * What a game shows its network. A position is some counts and a list of items; an option is one item. An item is a
 * unit, a card in hand or the like: a few cards, with features that say what state they are in.
 */
import type { Features, Layout } from './features.ts';

export interface KnownCard {
  /** Stored in the weights, so it must mean the same in every version. */
  readonly name: string;
  /** What it has in common with other cards. Its vector is the sum of theirs and a part of its own. */
  tags(): readonly string[];
}

export interface Vocabulary {
  /** The first count is the bias, which the encoder sets. */
  readonly counts: Layout;
  readonly itemFeatures: Layout;
  readonly optionFeatures: Layout;
  /** Items are summed by pool. Those of the first `boardPools` are read alone, and the others beside that board. */
  readonly pools: readonly string[];
  readonly boardPools: number;
  readonly cards: readonly KnownCard[];
}

/** A card has a vector for each of two parts that it can play in an item, and two more for options. */
export type CardPart = 0 | 1;

/** Features come before cards among the rows. */
export const FIRST_CARD_ROW = 512;
/** Further items are left out, as are further words of one item, so that any board costs a bounded time. */
export const MOST_ITEMS = 160;
const MOST_WORDS_AN_ITEM = 100;
export const MOST_WORDS = (MOST_ITEMS + 1) * (MOST_WORDS_AN_ITEM + 1) + 2048;

/** An item's first word has its pool and how many words follow; each of those has a row and an amount. */
export const poolIn = (header: number): number => header >> 16;
export const sizeIn = (header: number): number => header & 0xffff;
export const rowIn = (word: number): number => word >> 8;
export const amountIn = (word: number): number => word & 255;

/** The counts are the last item. */
export const COUNTS_POOL = 255;

export class Encoder {
  readonly counts: Features;
  readonly words: Int32Array;
  length = 0;
  private header = 0;
  private items = 0;

  constructor(counts: Features, words: Int32Array) {
    this.counts = counts;
    this.words = words;
  }

  clear(): void {
    this.length = 0;
    this.items = 0;
  }

  begin(pool: number): void {
    if (this.items++ < MOST_ITEMS) this.header = this.length;
    this.words[this.header] = pool << 16;
    this.length = this.header + 1;
  }

  /** An amount is a whole number, held to 0-255. */
  add(feature: number, amount = 1): void {
    if (amount <= 0 || this.length - this.header > MOST_WORDS_AN_ITEM) return;
    this.words[this.length++] = (feature << 8) | Math.min(255, amount);
    (this.words[this.header] as number)++;
  }

  /** A word that has no feature adds nothing. */
  addNamed(features: ReadonlyMap<string, number>, word: string): void {
    const feature = features.get(word);
    if (feature !== undefined) this.add(feature);
  }

  /** `card` is its place in the vocabulary. */
  addCard(card: number, part: CardPart, copies = 1): void {
    this.add(FIRST_CARD_ROW + 2 * card + part, copies);
  }

  /** Ends a position, and leaves the counts at zero for the next. */
  finish(): void {
    const { counts, words, length: header } = this;
    let next = header + 1;
    counts[0] = 1;
    for (let i = 0; i < counts.length; i++) {
      const amount = counts[i] as number;
      words[next] = (i << 8) | amount;
      // Without a branch, which would be mispredicted for one count in three.
      next += (amount + 255) >> 8;
    }
    counts.fill(0);
    words[header] = (COUNTS_POOL << 16) | (next - header - 1);
    this.length = next;
  }

  copy(): Int32Array {
    return this.words.slice(0, this.length);
  }

  load(words: Int32Array): void {
    this.words.set(words);
    this.length = words.length;
  }
}
