/**
 * Backpropagation through network.ts. Each method adds to the gradients, for the example that the network has just
 * worked through. A weight's gradient lies `network.size` bytes after it.
 */
import { COUNTS_POOL, poolIn, sizeIn } from '../../core/encoding.ts';
import type { Address } from '../network/kernel.ts';
import type { Network } from '../network/network.ts';
import {
  FLOAT_BYTES,
  ITEM_WIDTH,
  MIDDLE_WIDTH,
  OPTION_WIDTH,
  rowAt,
  type Table,
  TRUNK_WIDTH,
} from '../network/tables.ts';

const HIDDEN_WIDTH = TRUNK_WIDTH + MIDDLE_WIDTH;
const ITEM_BYTES = ITEM_WIDTH * FLOAT_BYTES;

export const gradientFloats = (pools: number): number => HIDDEN_WIDTH + (pools + 2) * ITEM_WIDTH + 2 * OPTION_WIDTH;

export class Gradients {
  private readonly network: Network;
  private readonly hidden: Address;
  private readonly item: Address;
  private readonly outlook: Address;
  private readonly optionItem: Address;
  private readonly context: Address;
  private readonly pools: Address;

  /** `room` has `gradientFloats` to work in. */
  constructor(network: Network, room: Address) {
    this.network = network;
    this.hidden = room;
    this.item = this.hidden + HIDDEN_WIDTH * FLOAT_BYTES;
    this.outlook = this.item + ITEM_BYTES;
    this.optionItem = this.outlook + ITEM_BYTES;
    this.context = this.optionItem + OPTION_WIDTH * FLOAT_BYTES;
    this.pools = this.context + OPTION_WIDTH * FLOAT_BYTES;
  }

  /** `error` is the loss's derivative by the value. */
  ofValue(error: number): void {
    const { network, hidden, pools, outlook } = this;
    const { kernel, tables, size, vocabulary } = network;
    const middle = hidden + TRUNK_WIDTH * FLOAT_BYTES;
    kernel.addScaled(tables.value.address + size, network.hidden, HIDDEN_WIDTH, error);
    kernel.clear(hidden, HIDDEN_WIDTH);
    kernel.addScaled(hidden, tables.value.address, HIDDEN_WIDTH, error);
    kernel.gate(hidden, hidden, network.hidden, HIDDEN_WIDTH);
    kernel.addScaled(rowAt(tables.middle, TRUNK_WIDTH) + size, middle, MIDDLE_WIDTH, 1);
    this.ofProduct(tables.middle, 0, network.hidden, TRUNK_WIDTH, middle, hidden);
    kernel.clear(pools, vocabulary.pools.length * ITEM_WIDTH);
    this.ofLayer(tables.trunk, network.pools, vocabulary.pools.length * ITEM_WIDTH, hidden, pools);
    kernel.clear(outlook, ITEM_WIDTH);
    this.ofItems(vocabulary.boardPools, vocabulary.pools.length);
    this.ofLayer(tables.outlook, network.pools, vocabulary.boardPools * ITEM_WIDTH, outlook, pools);
    this.ofItems(0, vocabulary.boardPools);
  }

  /** `error` is the loss's derivative by the option's preference. */
  ofOption(error: number): void {
    const { network, optionItem } = this;
    const { kernel, tables, size } = network;
    const { words, length } = network.option;
    kernel.addScaled(tables.policy.address + size, network.optionItem, OPTION_WIDTH, error);
    kernel.clear(optionItem, OPTION_WIDTH);
    kernel.addScaled(optionItem, tables.policy.address, OPTION_WIDTH, error);
    kernel.gate(optionItem, optionItem, network.optionItem, OPTION_WIDTH);
    kernel.scatter(tables.options.address + size, OPTION_WIDTH, words.byteOffset + FLOAT_BYTES, length - 1, optionItem);
    kernel.addScaled(this.context, optionItem, OPTION_WIDTH, 1);
  }

  /** After all the options of a question. It stops at the trunk, where the policy's larger errors would drown the value's. */
  ofContext(): void {
    const { network, context } = this;
    this.ofLayer(network.tables.context, network.hidden, TRUNK_WIDTH, context);
    network.kernel.clear(context, OPTION_WIDTH);
  }

  private ofProduct(table: Table, row: number, inputs: Address, count: number, error: Address, back?: Address): void {
    const { kernel, size } = this.network;
    const { width } = table;
    kernel.accumulate(rowAt(table, row) + size, width * FLOAT_BYTES, error, 0, width, inputs, count);
    if (back !== undefined) kernel.dots(back, rowAt(table, row), width, inputs, count, error);
  }

  private ofLayer(table: Table, inputs: Address, count: number, error: Address, back?: Address): void {
    const { kernel, size, countsAt, vocabulary, position } = this.network;
    const counts = position.words.byteOffset + (countsAt + 1) * FLOAT_BYTES;
    kernel.scatter(table.address + size, table.width, counts, sizeIn(position.words[countsAt] as number), error);
    this.ofProduct(table, vocabulary.counts.names.length, inputs, count, error, back);
  }

  private ofItems(fromPool: number, toPool: number): void {
    const { kernel, size, tables, position, items } = this.network;
    const { words } = position;
    for (let at = 0, item = items; poolIn(words[at] as number) !== COUNTS_POOL; item += ITEM_BYTES) {
      const pool = poolIn(words[at] as number);
      const count = sizeIn(words[at++] as number);
      if (pool >= fromPool && pool < toPool) {
        kernel.gate(this.item, this.pools + pool * ITEM_BYTES, item, ITEM_WIDTH);
        kernel.scatter(tables.items.address + size, ITEM_WIDTH, words.byteOffset + at * FLOAT_BYTES, count, this.item);
        kernel.addScaled(this.outlook, this.item, ITEM_WIDTH, 1);
      }
      at += count;
    }
  }
}
