/** Fits cards into a box as equal tiles: as large as they can be, and never too small to read. */

import type { Size } from '../../kit/use-size.ts';

export interface Tiling extends Size {
  /** The top left corner of each tile. */
  readonly spots: readonly { readonly left: number; readonly top: number }[];
  /** They do not all fit, so the box must scroll. */
  readonly overflows: boolean;
}

export interface TileShape {
  /** Height over width, when there is room. */
  readonly upright: number;
  readonly tallest: number;
}

/** A tile lower than this lies on its side, with its name above one line of numbers. */
const FLAT_BELOW = 54;
/** A name, power and HP fit a tile as large as any of these. */
const SMALLEST: readonly Size[] = [
  { width: 80, height: 29 },
  { width: 66, height: 33 },
  { width: 54, height: 39 },
];
/** The tiles of a box that must scroll. */
const SCROLLED: Size = { width: 66, height: 36 };
const WIDEST_GAP = 12;
const WIDEST_FLAT = 112;
/** A low tile may be this wide whatever its shape, for its name's sake. */
const ROOM_FOR_NAME = 84;

export const formOf = ({ width, height }: Size): 'flat' | 'small' | 'large' =>
  height < FLAT_BELOW ? 'flat' : height < 92 || width < 80 ? 'small' : 'large';

const isLegible = ({ width, height }: Size): boolean =>
  SMALLEST.some((least) => width >= least.width && height >= least.height);

export function tile(count: number, box: Size, { upright, tallest }: TileShape): Tiling {
  const gap = Math.min(box.width, box.height) > 200 ? 9 : 3;
  const share = (length: number, parts: number): number => Math.floor((length + gap) / parts - gap);
  const inColumns = (columns: number): Size & { columns: number } => {
    const height = Math.min(share(box.height, Math.ceil(count / columns)), tallest);
    const widest = height < FLAT_BELOW ? WIDEST_FLAT : Math.max(ROOM_FOR_NAME, Math.floor(height / upright));
    const width = Math.min(share(box.width, columns), widest);
    return { columns, width, height: Math.min(height, Math.floor(width * upright)) };
  };
  const [best] = Array.from({ length: count }, (_, rows) => inColumns(Math.ceil(count / (rows + 1))))
    .filter(isLegible)
    .sort((a, b) => b.width * b.height - a.width * a.height);
  const columns = best?.columns ?? Math.max(1, Math.floor((box.width + gap) / (SCROLLED.width + gap)));
  const { width, height } = best ?? {
    width: Math.min(share(box.width, columns), WIDEST_FLAT),
    height: SCROLLED.height,
  };
  const rows = Math.ceil(count / columns);
  /** Where the nth of `tiles` begins, centred in a line that has room for `most`. Room to spare widens the gaps. */
  const along = (length: number, each: number, most: number, tiles: number, nth: number): number => {
    const step = each + Math.max(gap, Math.min(WIDEST_GAP, Math.floor((length - most * each) / most)));
    return Math.max(0, Math.round((length - each - (tiles - 1) * step) / 2)) + nth * step;
  };
  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    return {
      left: along(box.width, width, columns, Math.min(columns, count - row * columns), index % columns),
      top: along(box.height, height, rows, rows, row),
    };
  });
  return { width, height, spots, overflows: count > 0 && !best };
}

/** A generous width for a letter of the title font, in ems. */
const LETTER = 0.45;
const SMALLEST_TYPE = 9;

function linesOf(words: readonly string[], letters: number): number {
  let [lines, used] = [1, -1];
  for (const { length } of words) {
    if (length > letters) return Number.POSITIVE_INFINITY;
    [lines, used] = used + 1 + length > letters ? [lines + 1, length] : [lines, used + 1 + length];
  }
  return lines;
}

/** The largest type, in pixels, in which a name takes two lines of that width at most. */
export function typeSizeFor(name: string, width: number, largest: number): number {
  let size = largest;
  while (size > SMALLEST_TYPE && linesOf(name.split(' '), width / (size * LETTER)) > 2) size -= 0.5;
  return size;
}
