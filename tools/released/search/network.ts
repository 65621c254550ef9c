/**
 * A learned evaluation: one layer of rectified sums, and one plain sum beside it.
 *
 * The positions of one search differ in a few features, so only those are added anew. The sums are whole numbers,
 * which makes the result exact: it does not depend on what was evaluated before.
 */
import type { Features, Score } from '../../../src/core/features.ts';

/** A weight of 1, as a whole number. */
const ONE = 4096;

export interface Weights {
  /** For the plain sum, and then for each hidden one. */
  readonly bias: readonly number[];
  readonly output: readonly number[];
  /** A row like `bias` for each feature, by name and in order. */
  readonly features: Readonly<Record<string, readonly number[]>>;
}

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function network(weights: Weights): Score {
  const width = weights.bias.length;
  const rows = Int32Array.from(Object.values(weights.features).flat());
  const output = Float64Array.from(weights.output, (weight) => weight / ONE / ONE);
  const sums = Int32Array.from(weights.bias);
  const seen = new Int32Array(Math.ceil(rows.length / width / 4));
  let source: Features | undefined;
  let words: Int32Array = seen;

  function addRow(feature: number, times: number): void {
    for (let j = 0, at = feature * width; j < width; j++, at++) {
      sums[j] = (sums[j] as number) + Math.imul(times, rows[at] as number);
    }
  }

  return (features) => {
    if (features !== source) {
      source = features;
      words = new Int32Array(features.buffer, features.byteOffset, seen.length);
    }
    for (let word = 0; word < seen.length; word++) {
      const now = words[word] as number;
      const before = seen[word] as number;
      if (now === before) continue;
      seen[word] = now;
      for (let byte = 0; byte < 4; byte++) {
        const change = ((now >>> (8 * byte)) & 255) - ((before >>> (8 * byte)) & 255);
        if (change !== 0) addRow(4 * word + byte, change);
      }
    }
    let total = (sums[0] as number) * (output[0] as number);
    for (let j = 1; j < width; j++) total += Math.max(0, sums[j] as number) * (output[j] as number);
    return total;
  };
}
