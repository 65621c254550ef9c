/** How much a written position may hold: far above any real game, and too little for a short text to ask for much memory. */
import { InputError } from '../../core/input-error.ts';

export const MOST_IN_LIST = 500;
/** A side's units, with their upgrades and captives. */
export const MOST_IN_PLAY = 2000;
const MOST_VALUES = 30_000;

/** How many values the JSON holds once its runs are expanded, counted without expanding them. Throws `InputError`. */
export function countValues(json: unknown): number {
  let count = 0;
  const waiting = [json];
  while (waiting.length > 0) {
    const value = waiting.pop();
    const inner = Array.isArray(value) ? value : value instanceof Object ? Object.values(value) : [];
    count += typeof value === 'string' ? Number(/\*(\d{1,3})$/.exec(value)?.[1] ?? 1) : 1;
    if (count + waiting.length + inner.length > MOST_VALUES)
      throw new InputError(
        `It is too large: a position or a step holds at most ${MOST_VALUES.toLocaleString('en')} cards and other values.`,
      );
    waiting.push(...inner);
  }
  return count;
}
