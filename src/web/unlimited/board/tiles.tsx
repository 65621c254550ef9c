import './tiles.css';
import { AnimatePresence, motion, useIsPresent, useReducedMotion } from 'motion/react';
import type { CSSProperties, ReactNode } from 'react';
import type { Size } from '../../kit/use-size.ts';
import { useSize } from '../../kit/use-size.ts';
import { formOf, type TileShape, tile, typeSizeFor } from './tiling.ts';

/** The height of the line that says that there is more. */
const MORE_LINE = 16;

/** A card that has left stays in its spot for `lingers` seconds, taking no clicks, so that its end is seen. */
function Spot({ style, lingers, children }: { style: CSSProperties; lingers: number; children: ReactNode }): ReactNode {
  const gone = !useIsPresent();
  const exit = { opacity: 0, transition: { delay: lingers, duration: 0.15 } };
  return (
    <motion.div className={`tile-spot ${gone ? 'gone' : ''}`} style={style as object} inert={gone} exit={exit}>
      {children}
    </motion.div>
  );
}

export interface Tile {
  readonly key: string | number;
  readonly draw: (size: Size) => ReactNode;
}

interface TilesProps {
  tiles: readonly Tile[];
  shape: (box: Size) => TileShape;
  /** What they all are, as "12 units", for when some are out of sight. */
  total: string;
  lingers?: number;
}

/** Fills its box with the tiles. */
export function Tiles({ tiles, shape, total, lingers = 0 }: TilesProps): ReactNode {
  const [box, measured] = useSize();
  const still = useReducedMotion();
  const tiling = box && tile(tiles.length, box, shape(box));
  const spots = tiling
    ? tiles.map(({ key, draw }, index) => (
        <Spot
          key={key}
          style={{ ...tiling.spots[index], width: tiling.width, height: tiling.height }}
          lingers={lingers}
        >
          {draw(tiling)}
        </Spot>
      ))
    : [];
  return (
    <div ref={measured} className={`tiles ${tiling?.overflows ? 'overflows' : ''}`}>
      <div style={{ bottom: tiling?.overflows ? MORE_LINE : 0 }}>
        {still || lingers === 0 ? spots : <AnimatePresence>{spots}</AnimatePresence>}
      </div>
      {tiling?.overflows && (
        <p className="tiles-more" style={{ height: MORE_LINE }}>
          {total} · scroll ↕
        </p>
      )}
    </div>
  );
}

/** A card's name across the top of its tile, in type that fits. */
export function TileName({ name, size }: { name: string; size: Size }): ReactNode {
  const largest = formOf(size) === 'flat' ? Math.min(12, (size.height - 13) / 1.8) : Math.min(17, 5 + size.width / 11);
  return (
    <span className="tile-name" style={{ fontSize: typeSizeFor(name, size.width - 8, Math.floor(largest)) }}>
      {name}
    </span>
  );
}
