import { createContext, type ReactNode, type RefCallback, useCallback, useState } from 'react';
import { GAP, type Size, SMALLEST, tileSize } from './tiling.ts';

export const TileSize = createContext<Size>({ width: 0, height: 0 });

/** The size of the element that is given the ref, known before it is first painted. */
function useBox(): [Size | undefined, RefCallback<HTMLElement>] {
  const [box, setBox] = useState<Size>();
  const ref = useCallback((element: HTMLElement) => {
    const measure = (): void => {
      // Both sizes are rounded, perhaps up.
      const [width, height] = [element.offsetWidth - 2 * EDGE - 1, element.offsetHeight - 2 * EDGE - 1];
      setBox((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, ref];
}

/** Room for a lit card's glow. */
const EDGE = 2;

interface TilesProps {
  className?: string;
  /** The cards, which may depend on how much room there is. */
  children: readonly ReactNode[] | ((box: Size) => readonly ReactNode[]);
}

/** Takes the room that the layout gives it, and sizes its cards to fill that. */
export function Tiles({ className = '', children }: TilesProps): ReactNode {
  const [box, ref] = useBox();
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
