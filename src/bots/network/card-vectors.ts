/** A card's vector is the sum of its tags' rows and a row of its own. Each is added up when first needed, and kept. */
import { FIRST_CARD_ROW, type KnownCard, rowIn } from '../../core/encoding.ts';
import type { Address, Kernel } from './kernel.ts';
import { FLOAT_BYTES, rowAt, TAG_MARK, type Table } from './tables.ts';

export const MOST_TAGS = 127;

export interface Workbench {
  readonly kernel: Kernel;
  /** The whole memory. */
  readonly words: Int32Array;
  readonly zeros: Address;
  /** Room for `MOST_TAGS + 1` words a card. */
  readonly recipes: Address;
}

export class CardVectors {
  /** Features, and then the vectors. */
  readonly rows: Table;
  /** The cards' own rows, and then the tags'. */
  readonly parts: Table;
  /** The cards whose vectors are added up. */
  readonly ready: number[] = [];
  private readonly isReady: Uint8Array;
  private readonly sizes: Uint8Array;
  private readonly cards: readonly KnownCard[];
  private readonly rowOfTag: ReadonlyMap<string, number>;
  private readonly bench: Workbench;

  constructor(cards: readonly KnownCard[], rows: Table, parts: Table, bench: Workbench) {
    this.cards = cards;
    this.rows = rows;
    this.parts = parts;
    this.bench = bench;
    this.isReady = new Uint8Array(cards.length);
    this.sizes = new Uint8Array(cards.length);
    this.rowOfTag = new Map(parts.names.map((name, row) => [name, row]));
  }

  /** Makes ready the cards among some words. */
  prepare(words: Int32Array, from: number, to: number): void {
    for (let i = from; i < to; i++) {
      const card = (rowIn(words[i] as number) - FIRST_CARD_ROW) >> 1;
      if (card >= 0 && this.isReady[card] === 0) this.addUp(card);
    }
  }

  /** For when the parts have changed. */
  forget(): void {
    this.isReady.fill(0);
    this.ready.length = 0;
  }

  vectorOf(card: number): Address {
    return rowAt(this.rows, FIRST_CARD_ROW + 2 * card);
  }

  /** The words that name a card's parts; `sizeOf` says how many. */
  recipeOf(card: number): Address {
    return this.bench.recipes + card * (MOST_TAGS + 1) * FLOAT_BYTES;
  }

  sizeOf(card: number): number {
    if (this.sizes[card] === 0) {
      const tags = (this.cards[card] as KnownCard).tags().flatMap((tag) => this.rowOfTag.get(TAG_MARK + tag) ?? []);
      const recipe = [card, ...tags.slice(0, MOST_TAGS)].map((row) => (row << 8) | 1);
      this.bench.words.set(recipe, this.recipeOf(card) / FLOAT_BYTES);
      this.sizes[card] = recipe.length;
    }
    return this.sizes[card] as number;
  }

  private addUp(card: number): void {
    const { kernel, zeros } = this.bench;
    const { address, width } = this.parts;
    kernel.gather(this.vectorOf(card), zeros, address, width, this.recipeOf(card), this.sizeOf(card));
    this.isReady[card] = 1;
    this.ready.push(card);
  }
}
