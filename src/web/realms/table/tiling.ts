/** Fits cards into a box as equal tiles, as large as they can be. */
import type { Size } from '../../kit/use-size.ts';

export const GAP = 5;
const LARGEST: Size = { width: 210, height: 290 };
/** A low card may be this wide whatever its shape, for its words' sake. */
const ROOM_FOR_WORDS = 168;
export const SMALLEST: Size = { width: 56, height: 25 };
const COMFORTABLE: Size = { width: 82, height: 50 };

const share = (length: number, parts: number): number => Math.floor((length + GAP) / parts - GAP);

/** There is none if they cannot all be read at once. */
export function tileSize(count: number, box: Size): Size | undefined {
  const inRows = (rows: number): Size => {
    const height = Math.min(share(box.height, rows), LARGEST.height);
    const widest = Math.min(Math.max(ROOM_FOR_WORDS, Math.floor(height * 0.75)), LARGEST.width);
    const width = Math.min(share(box.width, Math.ceil(count / rows)), widest);
    return { width, height: Math.min(height, Math.floor(width * 1.45)) };
  };
  const worth = ({ width, height }: Size): number =>
    Math.min(width, height * 2) * height * Math.min(1, width / 100) ** 2;
  const [best] = Array.from({ length: count }, (_, rows) => inRows(rows + 1))
    .filter(({ width, height }) => width >= SMALLEST.width && height >= SMALLEST.height)
    .sort((a, b) => worth(b) - worth(a));
  return best;
}

/** How many cards a box holds with room for their buttons. */
export const capacityOf = ({ width, height }: Size): number =>
  Math.floor((width + GAP) / (COMFORTABLE.width + GAP)) *
  Math.max(1, Math.floor((height + GAP) / (COMFORTABLE.height + GAP)));
