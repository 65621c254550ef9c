import { type ReactNode, useContext } from 'react';
import { at } from '../../../core/at.ts';
import { counted } from '../../../core/text.ts';
import type { Arena as ArenaName } from '../../../unlimited/facts.ts';
import type { CardRef, UnitView } from '../../../unlimited/view/shapes.ts';
import type { Size } from '../../kit/use-size.ts';
import { ChoosingContext } from './choosing.ts';
import { stacked } from './stacks.ts';
import { Tiles } from './tiles.tsx';
import type { TileShape } from './tiling.ts';
import { Unit } from './unit.tsx';

const shapeIn = ({ height }: Size): TileShape => ({ upright: 1.22, tallest: Math.max(112, Math.round(height * 0.72)) });

/** One player's units in one arena. */
export function Arena({ name, units }: { name: ArenaName; units: readonly UnitView[] }): ReactNode {
  const { prompt, optionsOn, roleOf } = useContext(ChoosingContext);
  // A stack that came apart at each of a run of picks would move its cards under the finger.
  const partOf = (ref: CardRef): unknown => (prompt?.run ? ref : [optionsOn(ref).length, roleOf(ref)]);
  const tiles = stacked(units, partOf).map((stack) => ({
    key: at(stack, 0).ref,
    draw: (size: Size) => <Unit stack={stack} size={size} />,
  }));
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div className={`arena ${name}`} role="group" aria-label={`${name} arena`} data-name={name}>
      <Tiles tiles={tiles} shape={shapeIn} total={counted(units.length, 'unit')} lingers={0.6} />
    </div>
  );
}
