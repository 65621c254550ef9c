/** A position as a learned evaluation reads it: small counts, each with a name and a fixed place. */

/** Whole numbers keep the evaluation exact on every machine, and the array holds them to 0-255 by itself. */
export type Features = Uint8ClampedArray;

/** The log-odds of winning that some weights give to some features. */
export type Score = (features: Features) => number;

/** Hands out the places, in order. */
export class Layout {
  readonly names: string[] = [];

  one(name: string): number {
    return this.names.push(name) - 1;
  }

  /** A run of places, one for each kind. Returns the first. */
  each(name: string, kinds: readonly (string | number)[]): number {
    return this.names.push(...kinds.map((kind) => `${name} ${kind}`)) - kinds.length;
  }

  /** A place for each of some words. */
  named(name: string, words: readonly string[]): ReadonlyMap<string, number> {
    return new Map(words.map((word) => [word, this.one(`${name} ${word}`)]));
  }

  /** Padded to a whole number of 32-bit words, so that two can be compared four places at a time. */
  blank(): Features {
    return new Uint8ClampedArray(Math.ceil(this.names.length / 4) * 4);
  }
}

export function add(features: Features, place: number, amount: number): void {
  features[place] = (features[place] as number) + amount;
}

export function raise(features: Features, place: number, atLeast: number): void {
  if ((features[place] as number) < atLeast) features[place] = atLeast;
}

/** How far `value` falls short of each step, which lets a sum of weights bend where it matters. */
export function shortfalls(features: Features, first: number, steps: readonly number[], value: number): void {
  for (let i = 0; i < steps.length; i++) features[first + i] = (steps[i] as number) - value;
}
