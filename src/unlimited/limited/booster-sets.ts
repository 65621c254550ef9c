/** The sets that are sold in boosters. It needs no card table, so a form can offer them before one has loaded. */
import type { SetCode } from '../facts.ts';

export const BOOSTER_SETS = [
  'SOR',
  'SHD',
  'TWI',
  'JTL',
  'LOF',
  'SEC',
  'LAW',
  'ASH',
  'HMW',
] as const satisfies readonly SetCode[];

export type BoosterSet = (typeof BOOSTER_SETS)[number];

export const NEWEST_SET = BOOSTER_SETS.at(-1) as BoosterSet;

/** Of a draft. Eight players open exactly one box. */
export const FEWEST_DRAFTERS = 2;
export const MOST_DRAFTERS = 8;
