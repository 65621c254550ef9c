/** Aspect icons counted in one number, five bits to an aspect, so that a play is checked for a penalty at once. */
import { ASPECTS, type Aspect } from '../facts.ts';

const BITS = 5;
const oneOf = (aspect: Aspect): number => 1 << (BITS * ASPECTS.indexOf(aspect));

export function countIcons(aspects: readonly Aspect[]): number {
  let icons = 0;
  for (const aspect of aspects) icons += oneOf(aspect);
  return icons;
}

/** The top bit of each count. A subtraction borrows it if that count falls short. */
const GUARDS = countIcons(ASPECTS) << (BITS - 1);

export const covers = (provided: number, wanted: number): boolean =>
  (((provided | GUARDS) - wanted) & GUARDS) === GUARDS;

export function uncovered(provided: number, wanted: readonly Aspect[]): Aspect[] {
  const missing: Aspect[] = [];
  let spare = provided;
  for (const aspect of wanted) {
    if (covers(spare, oneOf(aspect))) spare -= oneOf(aspect);
    else missing.push(aspect);
  }
  return missing;
}
