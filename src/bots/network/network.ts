/**
 * The network, for any game. Each item is a rectified sum of its cards' vectors and its features, and items are summed
 * by pool. The board's pools and the counts make an outlook, which every other item is read beside: that is how a card
 * in hand knows what it could answer. All pools and the counts feed the trunk, which gives the value.
 * The policy reads each option as an item, beside a context made from the trunk.
 */
import { COUNTS_POOL, Encoder, MOST_ITEMS, MOST_WORDS, poolIn, sizeIn, type Vocabulary } from '../../core/encoding.ts';
import { CardVectors, MOST_TAGS } from './card-vectors.ts';
import { type Address, type Kernel, openKernel } from './kernel.ts';
import {
  Allocator,
  FLOAT_BYTES,
  ITEM_WIDTH,
  MIDDLE_WIDTH,
  OPTION_WIDTH,
  rowAt,
  TAG_MARK,
  type Table,
  type TableName,
  TRUNK_WIDTH,
  tablesOf,
} from './tables.ts';
import type { Rows, Weights } from './weights.ts';

/** One for each seat of the largest game. */
const CONTEXTS = 8;
const ITEM_BYTES = ITEM_WIDTH * FLOAT_BYTES;

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

const tagsIn = ({ tables }: Weights): string[] =>
  (tables.itemCards?.names ?? []).filter((name) => name.startsWith(TAG_MARK)).map((name) => name.slice(1));

/** Room that a learner asks for. */
export interface Extra {
  /** How many times as much as the tables take, right after them. */
  readonly shadows: number;
  readonly floats: number;
}

/** What a learner may reach is not private, but it is no concern of a bot. */
export class Network {
  readonly position: Encoder;
  readonly option: Encoder;
  readonly vocabulary: Vocabulary;
  readonly kernel: Kernel;
  readonly floats: Float32Array;
  readonly words: Int32Array;
  readonly tables: Readonly<Record<TableName, Table>>;
  readonly itemVectors: CardVectors;
  readonly optionVectors: CardVectors;
  /** The bytes that the tables take. */
  readonly size: number;
  readonly spare: Address;
  readonly zeros: Address;
  /** What the last `value` and `preference` worked out on their way. `hidden` is the trunk and then the middle. */
  readonly items: Address;
  readonly pools: Address;
  readonly hidden: Address;
  readonly optionItem: Address;
  /** Where the counts' header is among the position's words. */
  countsAt = 0;
  private readonly outlook: Address;
  private readonly contexts: Address;

  constructor(vocabulary: Vocabulary, tags: readonly string[], extra: Extra = { shadows: 0, floats: 0 }) {
    const { cards, counts, pools } = vocabulary;
    const room = new Allocator();
    this.vocabulary = vocabulary;
    this.tables = tablesOf(vocabulary, tags, room);
    this.size = room.size;
    room.size *= 1 + extra.shadows;
    this.spare = room.floats(extra.floats);
    this.zeros = room.floats(2 * OPTION_WIDTH);
    this.items = room.floats(MOST_ITEMS * ITEM_WIDTH);
    this.pools = room.floats(pools.length * ITEM_WIDTH);
    this.outlook = room.floats(ITEM_WIDTH);
    this.hidden = room.floats(TRUNK_WIDTH + MIDDLE_WIDTH);
    this.contexts = room.floats(CONTEXTS * OPTION_WIDTH);
    this.optionItem = room.floats(OPTION_WIDTH);
    const recipes = room.floats(cards.length * (MOST_TAGS + 1));
    const [position, option] = [room.floats(MOST_WORDS), room.floats(MOST_WORDS)];
    const { kernel, buffer } = openKernel(room.size);
    this.kernel = kernel;
    this.floats = new Float32Array(buffer);
    this.words = new Int32Array(buffer);
    this.position = new Encoder(counts.blank(), new Int32Array(buffer, position, MOST_WORDS));
    this.option = new Encoder(counts.blank(), new Int32Array(buffer, option, MOST_WORDS));
    const bench = { kernel, words: this.words, zeros: this.zeros, recipes };
    this.itemVectors = new CardVectors(cards, this.tables.items, this.tables.itemCards, bench);
    this.optionVectors = new CardVectors(cards, this.tables.options, this.tables.optionCards, bench);
  }

  static of(vocabulary: Vocabulary, weights: Weights): Network {
    const network = new Network(vocabulary, tagsIn(weights));
    network.load(weights);
    return network;
  }

  load({ tables }: Weights): void {
    for (const [name, table] of Object.entries(this.tables)) {
      const given = tables[name];
      if (given?.width !== table.width) continue;
      const places = new Map(table.names.map((row, place) => [row, place]));
      given.names.forEach((row, i) => {
        const place = places.get(row);
        const values = given.values.subarray(i * table.width, (i + 1) * table.width);
        if (place !== undefined) this.floats.set(values, rowAt(table, place) / FLOAT_BYTES);
      });
    }
    this.itemVectors.forget();
    this.optionVectors.forget();
  }

  save(): Weights['tables'] {
    const rowsOf = ({ address, width, names }: Table): Rows => {
      const first = address / FLOAT_BYTES;
      return { width, names, values: this.floats.slice(first, first + width * names.length) };
    };
    return Object.fromEntries(Object.entries(this.tables).map(([name, table]) => [name, rowsOf(table)]));
  }

  /** The log-odds of winning from the encoded position. */
  value(): number {
    const { kernel, tables, hidden } = this;
    const { pools, boardPools } = this.vocabulary;
    const middle = hidden + TRUNK_WIDTH * FLOAT_BYTES;
    kernel.clear(this.pools, pools.length * ITEM_WIDTH);
    this.poolItems(0, boardPools, this.zeros);
    this.layer(this.outlook, tables.outlook, this.pools, boardPools * ITEM_WIDTH);
    this.poolItems(boardPools, pools.length, this.outlook);
    this.layer(hidden, tables.trunk, this.pools, pools.length * ITEM_WIDTH);
    kernel.gate(hidden, hidden, hidden, TRUNK_WIDTH);
    kernel.clear(middle, MIDDLE_WIDTH);
    kernel.addScaled(middle, rowAt(tables.middle, TRUNK_WIDTH), MIDDLE_WIDTH, 1);
    kernel.accumulate(middle, 0, tables.middle.address, MIDDLE_WIDTH * FLOAT_BYTES, MIDDLE_WIDTH, hidden, TRUNK_WIDTH);
    kernel.gate(middle, middle, middle, MIDDLE_WIDTH);
    return kernel.dot(hidden, tables.value.address, TRUNK_WIDTH + MIDDLE_WIDTH);
  }

  /** Keeps the position that was last valued as what the options of a seat are read beside. */
  keepContext(seat: number): void {
    this.layer(this.contexts + seat * OPTION_WIDTH * FLOAT_BYTES, this.tables.context, this.hidden, TRUNK_WIDTH);
  }

  /** The policy's logit for the encoded option. */
  preference(seat: number): number {
    const { kernel, tables, optionItem } = this;
    const { words, length } = this.option;
    const context = this.contexts + seat * OPTION_WIDTH * FLOAT_BYTES;
    this.optionVectors.prepare(words, 1, length);
    kernel.gather(
      optionItem,
      context,
      tables.options.address,
      OPTION_WIDTH,
      words.byteOffset + FLOAT_BYTES,
      length - 1,
    );
    kernel.gate(optionItem, optionItem, optionItem, OPTION_WIDTH);
    return kernel.dot(optionItem, tables.policy.address, OPTION_WIDTH);
  }

  /** Multiplies the counts, and then some inputs, by a table that has rows for both. */
  private layer(out: Address, table: Table, inputs: Address, count: number): void {
    const { kernel, countsAt } = this;
    const { words } = this.position;
    const { address, width } = table;
    const counts = words.byteOffset + (countsAt + 1) * FLOAT_BYTES;
    kernel.gather(out, this.zeros, address, width, counts, sizeIn(words[countsAt] as number));
    kernel.accumulate(
      out,
      0,
      rowAt(table, this.vocabulary.counts.names.length),
      width * FLOAT_BYTES,
      width,
      inputs,
      count,
    );
  }

  private poolItems(fromPool: number, toPool: number, start: Address): void {
    const { kernel, pools } = this;
    const { words } = this.position;
    const table = this.tables.items.address;
    let at = 0;
    for (let item = this.items; poolIn(words[at] as number) !== COUNTS_POOL; item += ITEM_BYTES) {
      const pool = poolIn(words[at] as number);
      const size = sizeIn(words[at++] as number);
      if (pool >= fromPool && pool < toPool) {
        this.itemVectors.prepare(words, at, at + size);
        kernel.gather(item, start, table, ITEM_WIDTH, words.byteOffset + at * FLOAT_BYTES, size);
        kernel.gate(item, item, item, ITEM_WIDTH);
        kernel.addScaled(pools + pool * ITEM_BYTES, item, ITEM_WIDTH, 1);
      }
      at += size;
    }
    this.countsAt = at;
  }
}
