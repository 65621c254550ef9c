import { MASKS } from './masks.ts';
import { BEARDS, CLOTHES, HAIR, HEADS, PROPS } from './people.ts';
import { BUILDINGS, CORES, HILTS, RIGS } from './places.ts';
import { BOWS, ESCORTS, HULLS, VEHICLES, WINGS } from './ships.ts';

/** How a figure is placed in its scene. */
export type Pose = 'bust' | 'flying' | 'oncoming' | 'driving' | 'building' | 'station' | 'weapon';

export interface Part {
  readonly drawing: string;
  readonly pose: Pose;
  /** A part is drawn over those of a lower depth. */
  readonly depth: number;
}

const GROUPS: readonly [Pose, Readonly<Record<string, string>>][] = [
  ['bust', CLOTHES],
  ['bust', HEADS],
  ['bust', MASKS],
  ['bust', BEARDS],
  ['bust', HAIR],
  ['bust', PROPS],
  ['flying', WINGS],
  ['flying', HULLS],
  ['oncoming', BOWS],
  ['flying', ESCORTS],
  ['driving', VEHICLES],
  ['building', BUILDINGS],
  ['station', RIGS],
  ['station', CORES],
  ['weapon', HILTS],
];

export const PARTS: ReadonlyMap<string, Part> = new Map(
  GROUPS.flatMap(([pose, drawings], depth) =>
    Object.entries(drawings).map(([name, drawing]) => [name, { drawing, pose, depth }] as const),
  ),
);
