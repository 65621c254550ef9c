import { createContext, type ReactNode } from 'react';
import { type Size, useSize } from '../../kit/use-size.ts';
import { GAP, SMALLEST, tileSize } from './tiling.ts';

export const TileSize = createContext<Size>({ width: 0, height: 0 });

/** Room for a lit card's glow. */
const EDGE = 2;

interface TilesProps {
  className?: string;
  /** The cards, which may depend on how much room there is. */
  children: readonly ReactNode[] | ((box: Size) => readonly ReactNode[]);
}

/** Takes the room that the layout gives it, and sizes its cards to fill that. */
export function Tiles({ className = '', children }: TilesProps): ReactNode {
  const [outer, ref] = useSize();
  // Both sizes are rounded, perhaps up.
  const box = outer && { width: outer.width - 2 * EDGE - 1, height: outer.height - 2 * EDGE - 1 };
  const cards = !box ? [] : typeof children === 'function' ? children(box) : children;
  const fitting = box && tileSize(cards.length, box);
  const size = fitting ?? SMALLEST;
  return (
    <div className={`realms-tiles ${className} ${cards.length > 0 && !fitting ? 'overflowing' : ''}`} ref={ref}>
      {box && (
        <div style={{ gap: GAP, padding: EDGE }}>
          <TileSize value={size}>{cards}</TileSize>
        </div>
      )}
    </div>
  );
}
