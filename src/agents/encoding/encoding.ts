/**
 * The public encoding. It is made from a view and a prompt alone, so it holds no secret and is the same online.
 * Trained models depend on it: a column of version 1 never changes. The built-in bots have an encoding of their own.
 */

/** Each `Float32Array` is a table, row after row, whose columns `encodingColumns` names. */
export interface Encoding {
  readonly version: 1;
  /** One row. */
  readonly position: Float32Array;
  /** A row for each seat: one's own, then the others clockwise. */
  readonly players: Float32Array;
  /** A row for each card that the seat can see. */
  readonly cards: Float32Array;
  /** The `encodingId` of each of those. */
  readonly cardIds: Int32Array;
  /** A row for each option, in their order. */
  readonly options: Float32Array;
  /** The `encodingId` of each option's card, or 0. */
  readonly optionCardIds: Int32Array;
  /** The row of `cards` that each option is about, or -1. */
  readonly optionCardRows: Int32Array;
}

export type ColumnNames = Readonly<Record<'position' | 'players' | 'cards' | 'options', readonly string[]>>;

/** By name, in order. What is absent or false is 0. */
export type Columns<Row> = Readonly<Record<string, (row: Row) => number | boolean | undefined>>;

export function tabulate<Row>(columns: Columns<Row>, rows: readonly Row[]): Float32Array {
  const readers = Object.values(columns);
  const table = new Float32Array(rows.length * readers.length);
  let next = 0;
  for (const row of rows) for (const read of readers) table[next++] = Number(read(row) ?? 0);
  return table;
}

/** A column `group:name` for each name. */
export const each = <Row>(
  group: string,
  names: readonly string[],
  read: (row: Row, name: string) => number | boolean | undefined,
): Columns<Row> => Object.fromEntries(names.map((name) => [`${group}:${name}`, (row: Row) => read(row, name)]));

/** One of them is 1. A value that a later version brings sets none. */
export const oneOf = <Row>(group: string, names: readonly string[], read: (row: Row) => unknown): Columns<Row> =>
  each(group, names, (row, name) => read(row) === name);

/** A positive number for a card that no later set can change: the low 31 bits of the FNV-1a hash of its id. */
export function encodingIdOf(id: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ id.charCodeAt(i), 0x01000193);
  return hash & 0x7fffffff;
}

/** `items` by seat, from `seat` clockwise. */
export const fromSeat = <T>(items: readonly T[], seat: number): T[] => [...items.slice(seat), ...items.slice(0, seat)];

export const words = (text: string): string[] => text.trim().split(/\s+/);
