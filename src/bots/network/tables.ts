/** The network's shape: its tables of weights, and where each lies in the kernel's memory. */
import { FIRST_CARD_ROW, type Vocabulary } from '../../core/encoding.ts';
import type { Address } from './kernel.ts';

export const ITEM_WIDTH = 32;
export const TRUNK_WIDTH = 96;
export const MIDDLE_WIDTH = 32;
export const OPTION_WIDTH = 64;
export const FLOAT_BYTES = 4;

export interface Table {
  readonly address: Address;
  readonly width: number;
  /** Of the rows that are learned, which come first. */
  readonly names: readonly string[];
}

export const rowAt = ({ address, width }: Table, row: number): Address => address + row * width * FLOAT_BYTES;

/** Hands out room in a memory. */
export class Allocator {
  size = 0;

  floats(count: number): Address {
    const address = this.size;
    this.size += Math.ceil(count / 16) * 16 * FLOAT_BYTES;
    return address;
  }

  table(width: number, names: readonly string[], rows = names.length): Table {
    return { address: this.floats(width * rows), width, names };
  }
}

/** Marks a tag among the names of cards. */
export const TAG_MARK = '#';

const numbered = (name: string, count: number): string[] => Array.from({ length: count }, (_, i) => `${name} ${i}`);

export type TableName =
  'trunk' | 'outlook' | 'middle' | 'value' | 'items' | 'itemCards' | 'context' | 'policy' | 'options' | 'optionCards';

export function tablesOf(vocabulary: Vocabulary, tags: readonly string[], room: Allocator): Record<TableName, Table> {
  const { counts, pools, boardPools, cards } = vocabulary;
  const pooled = pools.flatMap((pool) => numbered(pool, ITEM_WIDTH));
  const hidden = numbered('trunk', TRUNK_WIDTH);
  const cardsAndTags = [...cards.map(({ name }) => name), ...tags.map((tag) => TAG_MARK + tag)];
  const withCards = FIRST_CARD_ROW + 2 * cards.length;
  return {
    trunk: room.table(TRUNK_WIDTH, [...counts.names, ...pooled]),
    outlook: room.table(ITEM_WIDTH, [...counts.names, ...pooled.slice(0, boardPools * ITEM_WIDTH)]),
    middle: room.table(MIDDLE_WIDTH, [...hidden, 'bias']),
    value: room.table(TRUNK_WIDTH + MIDDLE_WIDTH, ['value']),
    items: room.table(ITEM_WIDTH, vocabulary.itemFeatures.names, withCards),
    itemCards: room.table(2 * ITEM_WIDTH, cardsAndTags),
    context: room.table(OPTION_WIDTH, [...counts.names, ...hidden]),
    policy: room.table(OPTION_WIDTH, ['policy']),
    options: room.table(OPTION_WIDTH, vocabulary.optionFeatures.names, withCards),
    optionCards: room.table(2 * OPTION_WIDTH, cardsAndTags),
  };
}
