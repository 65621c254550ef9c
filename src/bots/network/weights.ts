/**
 * A network's weights, and their file. Every row has a name, so weights outlive new cards and features: a row that a
 * file lacks starts at zero, and one that the network lacks is passed over. docs/bots.md gives the format.
 */
import * as z from 'zod/mini';
import { InputError } from '../../core/input-error.ts';

export interface Rows {
  readonly width: number;
  readonly names: readonly string[];
  readonly values: Float32Array;
}

export interface Weights {
  /** The id of the game that they play. */
  readonly game: string;
  /** How many games they have learned from. */
  readonly games: number;
  readonly tables: Readonly<Record<string, Rows>>;
}

export const LARGEST_WEIGHTS = 32 * 2 ** 20;
const VERSION = 1;
/** "SDWT", read as a little-endian number. */
const MARK = 0x54574453;
const PREAMBLE_BYTES = 12;
const LARGEST_STEP = 32_767;

const header = z.object({
  game: z.string(),
  games: z.number(),
  tables: z.record(z.string(), z.object({ width: z.int().check(z.positive()), names: z.array(z.string()) })),
});

const bytesOf = (tables: Readonly<Record<string, Omit<Rows, 'values'>>>): number =>
  Object.values(tables).reduce((sum, { width, names }) => sum + names.length * (4 + 2 * width), 0);

export function writeWeights({ game, games, tables }: Weights): Uint8Array {
  const named = Object.entries(tables).map(([table, { width, names }]) => [table, { width, names }]);
  const json = new TextEncoder().encode(JSON.stringify({ game, games, tables: Object.fromEntries(named) }));
  const bytes = new Uint8Array(PREAMBLE_BYTES + json.length + bytesOf(tables));
  const view = new DataView(bytes.buffer);
  for (const [i, number] of [MARK, VERSION, json.length].entries()) view.setUint32(4 * i, number, true);
  bytes.set(json, PREAMBLE_BYTES);
  let at = PREAMBLE_BYTES + json.length;
  for (const { width, values } of Object.values(tables)) {
    for (let first = 0; first < values.length; first += width, at += 4 + 2 * width) {
      let largest = 0;
      for (let i = 0; i < width; i++) largest = Math.max(largest, Math.abs(values[first + i] as number));
      const step = largest / LARGEST_STEP;
      view.setFloat32(at, step, true);
      for (let i = 0; i < width; i++)
        view.setInt16(at + 4 + 2 * i, Math.round((values[first + i] as number) / step), true);
    }
  }
  return bytes;
}

const damaged = (): InputError => new InputError('These weights are damaged or cut short.');

function readHeader(json: Uint8Array): z.infer<typeof header> {
  try {
    return header.parse(JSON.parse(new TextDecoder().decode(json)));
  } catch {
    throw damaged();
  }
}

/** Throws `InputError`. */
export function readWeights(bytes: Uint8Array): Weights {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < PREAMBLE_BYTES || view.getUint32(0, true) !== MARK)
    throw new InputError('This is not a file of weights. `stardeck train` writes them.');
  if (view.getUint32(4, true) !== VERSION) throw new InputError('These weights are from a newer version of Stardeck.');
  let at = PREAMBLE_BYTES + view.getUint32(8, true);
  const { game, games, tables } = readHeader(bytes.subarray(PREAMBLE_BYTES, at));
  if (at + bytesOf(tables) !== bytes.length) throw damaged();
  const filled = Object.entries(tables).map(([table, { width, names }]): [string, Rows] => {
    const values = new Float32Array(width * names.length);
    for (let first = 0; first < values.length; first += width, at += 4 + 2 * width) {
      const step = view.getFloat32(at, true);
      if (!Number.isFinite(step)) throw damaged();
      for (let i = 0; i < width; i++) values[first + i] = step * view.getInt16(at + 4 + 2 * i, true);
    }
    return [table, { width, names, values }];
  });
  return { game, games, tables: Object.fromEntries(filled) };
}

/** The weighted sum of weights that have the same rows. The first gives the game and its count. */
export function blend(parts: readonly [Weights, ...Weights[]], shares: readonly number[]): Weights {
  const tables = Object.entries(parts[0].tables).map(([table, rows]): [string, Rows] => {
    const values = new Float32Array(rows.values.length);
    parts.forEach((part, which) => {
      const more = (part.tables[table] as Rows).values;
      const share = shares[which] as number;
      for (let i = 0; i < values.length; i++) (values[i] as number) += share * (more[i] as number);
    });
    return [table, { ...rows, values }];
  });
  return { ...parts[0], tables: Object.fromEntries(tables) };
}
