import './seat-panel.css';
import type { CSSProperties, ReactNode } from 'react';
import { at } from '../../../core/at.ts';
import type { Arena as ArenaName } from '../../../unlimited/facts.ts';
import type { SideView, UnitView } from '../../../unlimited/view/shapes.ts';
import type { Size } from '../../kit/use-size.ts';
import { useSize } from '../../kit/use-size.ts';
import { Arena } from './arena.tsx';
import { Command } from './command.tsx';
import { PlayerBar, type PlayerBarProps } from './player-bar.tsx';
import { stacked } from './stacks.ts';

const unitsIn = (arena: ArenaName, { units }: SideView): UnitView[] => units.filter((unit) => unit.arena === arena);

/**
 * Where the leaders and the base go: between the arenas, as at a real table; in a column beside them, on a phone
 * that lies on its side; in rows above them, where several rivals stand side by side; or else in a row along
 * the player's edge.
 */
function formFor({ width, height }: Size, isOneOfSeveral: boolean): 'between' | 'beside' | 'column' | 'along' {
  if (isOneOfSeveral && matchMedia('(width >= 900px) and (height >= 500px)').matches) return 'column';
  if (width >= 640 && height >= 200) return 'between';
  return matchMedia('(height < 500px) and (orientation: landscape)').matches ? 'beside' : 'along';
}

/** All that one player has on the table. It suits itself to its box, so a table can have any number of them. */
export function SeatPanel(props: PlayerBarProps & { forward: boolean }): ReactNode {
  const { view, seat, name, place, deciding, forward } = props;
  const side = at(view.sides, seat);
  const [size, measured] = useSize();
  const form = size ? formFor(size, place === 'far' && view.sides.length > 2) : 'between';
  // Two panels divide their width alike, so that the arenas line up. A roomy one holds still until an arena is full.
  const share = (arena: ArenaName): string => {
    const tiles = (view.sides.length > 2 ? [side] : view.sides).map(
      (each) => stacked(unitsIn(arena, each), () => 0).length,
    );
    return `${3 + Math.min(8, Math.max(form === 'between' ? 3 : 1, ...tiles))}fr`;
  };
  const states = [deciding && 'deciding', forward && 'forward', side.eliminated && 'eliminated'];
  return (
    <section
      ref={measured}
      className={`seat-panel ${place} ${form} ${states.filter(Boolean).join(' ')}`}
      style={{ '--space': share('space'), '--ground': share('ground') } as CSSProperties}
      aria-label={`${name}, seat ${seat + 1}`}
    >
      <div className="seat-edge">
        <Command side={side} place={place} roomy={form === 'between'} />
        <PlayerBar {...props} />
      </div>
      <Arena name="space" units={unitsIn('space', side)} />
      <Arena name="ground" units={unitsIn('ground', side)} />
      {side.eliminated && <p className="seat-out">Eliminated</p>}
    </section>
  );
}
