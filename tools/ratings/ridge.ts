/**
 * Least squares with a normal prior on every weight, in two layers: a part (a card) is a sum of named features, and an
 * observation (a game) is a sum of parts. Solved by conjugate gradients, which never builds the matrix.
 */
import { at } from '../../src/core/at.ts';

export interface Feature {
  readonly name: string;
  readonly amount: number;
  /** The prior's mean, 0 by default, and its standard deviation. */
  readonly mean?: number;
  readonly spread: number;
}

/** Pairs of an index and an amount. */
export type Sum = readonly (readonly [index: number, amount: number])[];

const MOST_STEPS = 200;
const TOLERANCE = 1e-8;

const dot = (a: Float64Array, b: Float64Array): number =>
  a.reduce((sum, value, i) => sum + value * (b[i] as number), 0);

function forward(sums: readonly Sum[], inputs: Float64Array): Float64Array {
  return Float64Array.from(sums, (sum) => {
    let total = 0;
    for (const term of sum) total += term[1] * (inputs[term[0]] as number);
    return total;
  });
}

function backward(sums: readonly Sum[], outputs: Float64Array, size: number): Float64Array {
  const inputs = new Float64Array(size);
  sums.forEach((sum, row) => {
    for (const term of sum) (inputs[term[0]] as number) += term[1] * (outputs[row] as number);
  });
  return inputs;
}

export interface Fit {
  /** The value of each part. */
  readonly parts: Float64Array;
  readonly weights: ReadonlyMap<string, number>;
}

/** `noise` is the standard deviation of what the parts leave unexplained in a target. */
export function fitRidge(
  parts: readonly (readonly Feature[])[],
  observations: readonly Sum[],
  targets: readonly number[],
  noise: number,
): Fit {
  const features = [...new Map(parts.flat().map((feature) => [feature.name, feature])).values()];
  const places = new Map(features.map(({ name }, place) => [name, place]));
  // The unknowns are in standard deviations from the prior's mean, which makes the prior the identity.
  const scaled = parts.map((part) =>
    part.map(({ name, amount, spread }) => [places.get(name) ?? 0, amount * spread] as const),
  );
  const expected = Float64Array.from(parts, (part) =>
    part.reduce((sum, { amount, mean = 0 }) => sum + amount * mean, 0),
  );
  const pulledBy = (errors: Float64Array): Float64Array =>
    backward(scaled, backward(observations, errors, parts.length), features.length).map((pull) => pull / noise ** 2);
  let unknowns: Float64Array = new Float64Array(features.length);
  let residual = pulledBy(forward(observations, expected).map((guess, row) => at(targets, row) - guess));
  let direction = residual;
  const plus = (a: Float64Array, times: number, b: Float64Array): Float64Array =>
    a.map((value, i) => value + times * (b[i] as number));
  const enough = TOLERANCE * dot(residual, residual);
  for (let step = 0, left = dot(residual, residual); step < MOST_STEPS && left > enough; step++) {
    const bent = plus(direction, 1, pulledBy(forward(observations, forward(scaled, direction))));
    const stride = left / dot(direction, bent);
    unknowns = plus(unknowns, stride, direction);
    residual = plus(residual, -stride, bent);
    const before = left;
    left = dot(residual, residual);
    direction = plus(residual, left / before, direction);
  }
  return {
    parts: plus(expected, 1, forward(scaled, unknowns)),
    weights: new Map(features.map(({ name, mean = 0, spread }, i) => [name, mean + spread * (unknowns[i] as number)])),
  };
}
