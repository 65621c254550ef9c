import { faceOf } from '../../../unlimited/catalogue.ts';
import type { CardRef, UnitView } from '../../../unlimited/view/shapes.ts';

/** Token units that differ in nothing, not even in what `partOf` says of their part in the moment, share a tile. */
export function stacked(units: readonly UnitView[], partOf: (ref: CardRef) => unknown): UnitView[][] {
  const stacks = new Map<string | CardRef, UnitView[]>();
  for (const unit of units) {
    const likeness = faceOf(unit.id).facts.token
      ? JSON.stringify([unit, partOf(unit.ref)], (name, value: unknown) => (name === 'ref' ? undefined : value))
      : unit.ref;
    stacks.set(likeness, [...(stacks.get(likeness) ?? []), unit]);
  }
  return [...stacks.values()];
}
