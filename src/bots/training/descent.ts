/** Gradient descent (AdamW) on a network's tables, once a batch has left its gradients. */
import { amountIn, COUNTS_POOL, FIRST_CARD_ROW, poolIn, rowIn, sizeIn } from '../../core/encoding.ts';
import type { CardVectors } from '../network/card-vectors.ts';
import type { Address } from '../network/kernel.ts';
import type { Network } from '../network/network.ts';
import { FLOAT_BYTES, rowAt, type Table } from '../network/tables.ts';

const DECAY = 0.1;
/** A card's own row is pulled hard toward what its tags say, or it would learn the luck of its few games. */
const OWN_DECAY = 0.5;
/** Added to each input's variance, so that a rare one is not blown up. */
const LEAST_VARIANCE = 0.5;
/** About the gradient that one surprising example leaves. A row with less than that moves by less. */
const EPSILON = 2e-3;
/** About what a hundred leave, so that a card or tag that few examples have moves only as far as they warrant. */
const CARD_EPSILON = 2e-2;
/** The inputs' statistics are over about so many examples. */
const MEMORY = 2000;

/** Steps a layer as if its inputs were centred and scaled, which learns several times faster. Row 0 is the bias. */
export class LayerDescent {
  private readonly network: Network;
  private readonly table: Table;
  private readonly inputs: Address;
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private seen = 0;

  /** `inputs` are those that follow the counts. */
  constructor(network: Network, table: Table, inputs: Address) {
    this.network = network;
    this.table = table;
    this.inputs = inputs;
    this.sums = new Float64Array(table.names.length);
    this.squares = new Float64Array(table.names.length);
  }

  /** Notes the inputs of the position that was last valued. */
  observe(): void {
    const { position, countsAt, floats, vocabulary } = this.network;
    if (++this.seen > MEMORY) {
      this.seen /= 2;
      for (const totals of [this.sums, this.squares])
        for (let i = 0; i < totals.length; i++) (totals[i] as number) /= 2;
    }
    for (let at = countsAt + 1; at < position.length; at++) {
      const word = position.words[at] as number;
      this.note(rowIn(word), amountIn(word));
    }
    const first = vocabulary.counts.names.length;
    for (let row = first; row < this.sums.length; row++)
      this.note(row, floats[this.inputs / FLOAT_BYTES + row - first] as number);
  }

  step(rate: number): void {
    const { kernel, size } = this.network;
    const { address: bias, width, names } = this.table;
    for (let i = 1; i < names.length; i++) {
      const row = rowAt(this.table, i);
      const mean = (this.sums[i] as number) / this.seen;
      const deviation = Math.sqrt(Math.max(0, (this.squares[i] as number) / this.seen - mean * mean) + LEAST_VARIANCE);
      kernel.addScaled(row + size, bias + size, width, -mean);
      kernel.addScaled(bias, row, width, mean);
      kernel.descend(row, size, width, rate / deviation, 1 - rate * DECAY, EPSILON);
      kernel.addScaled(bias, row, width, -mean);
    }
    kernel.descend(bias, size, width, rate, 1, EPSILON);
  }

  private note(row: number, amount: number): void {
    (this.sums[row] as number) += amount;
    (this.squares[row] as number) += amount * amount;
  }
}

/** Steps the features of items or options, and the parts of those cards that the batch has met. */
export class ItemDescent {
  private readonly network: Network;
  private readonly vectors: CardVectors;
  private readonly largeness: Float64Array;
  private readonly met = new Set<number>();
  private readonly touched: Uint8Array;

  constructor(network: Network, vectors: CardVectors) {
    this.network = network;
    this.vectors = vectors;
    this.largeness = new Float64Array(vectors.rows.names.length).fill(1);
    this.touched = new Uint8Array(vectors.parts.names.length);
  }

  /** Notes the items of an example that has left gradients. */
  observe(words: Int32Array, length: number): void {
    for (let at = 0; at < length && poolIn(words[at] as number) !== COUNTS_POOL; ) {
      for (let left = sizeIn(words[at++] as number); left > 0; left--) {
        const word = words[at++] as number;
        const row = rowIn(word);
        if (row >= FIRST_CARD_ROW) this.met.add((row - FIRST_CARD_ROW) >> 1);
        else (this.largeness[row] as number) += (amountIn(word) - (this.largeness[row] as number)) / 64;
      }
    }
  }

  step(rate: number): void {
    const { kernel, size, words, vocabulary } = this.network;
    const { vectors, touched } = this;
    const { rows, parts } = vectors;
    for (let row = 0; row < rows.names.length; row++)
      kernel.descend(
        rowAt(rows, row),
        size,
        rows.width,
        rate / (this.largeness[row] as number),
        1 - rate * DECAY,
        EPSILON,
      );
    for (const card of this.met) {
      const [recipe, count, gradient] = [vectors.recipeOf(card), vectors.sizeOf(card), vectors.vectorOf(card) + size];
      kernel.scatter(parts.address + size, parts.width, recipe, count, gradient);
      kernel.clear(gradient, parts.width);
      for (let i = 0; i < count; i++) touched[rowIn(words[recipe / FLOAT_BYTES + i] as number)] = 1;
    }
    for (let row = touched.indexOf(1); row >= 0; row = touched.indexOf(1, row + 1)) {
      const isOwn = row < vocabulary.cards.length;
      // A card has dozens of tags, which all move together.
      const [share, decay] = isOwn ? [1, OWN_DECAY] : [0.5, DECAY];
      kernel.descend(rowAt(parts, row), size, parts.width, share * rate, 1 - rate * decay, CARD_EPSILON);
    }
    touched.fill(0);
    this.met.clear();
    vectors.forget();
  }
}

export function stepTable({ kernel, size }: Network, { address, width, names }: Table, rate: number): void {
  kernel.descend(address, size, width * names.length, rate, 1 - rate * DECAY, EPSILON);
}
