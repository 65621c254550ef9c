/**
 * Fits the network of src/bots/network.ts by gradient descent (AdamW on the cross-entropy).
 * It is written out because the features are sparse: a dense library would do several times the work.
 */
import { chanceOf, ONE, type Weights } from '../../src/bots/network.ts';
import type { Features } from '../../src/core/features.ts';
import type { Random } from '../../src/core/random.ts';
import type { Example } from './targets.ts';

const BATCH = 256;
const DECAY = 0.1;
const MOMENTUM = 0.9;
const MEMORY = 0.995;
/** Added to each feature's variance, so that a rare one is not blown up. */
const CALM = 0.3;

export class Learner {
  private readonly names: readonly string[];
  private readonly width: number;
  /** Features are centred and scaled while learning; `weights` folds that back in. */
  private readonly means: Float64Array;
  private readonly scales: Float64Array;
  /** A row for each feature, then the bias, then the output. */
  private readonly now: Float64Array;
  /** The recent mean of `now`, which plays better than any one step of it. */
  private readonly smoothed: Float64Array;
  private readonly slope: Float64Array;
  private readonly drift: Float64Array;
  private readonly spread: Float64Array;
  private steps = 0;

  constructor(names: readonly string[], hidden: number, sample: readonly Features[], random: Random) {
    this.names = names;
    this.width = hidden + 1;
    const mean = (of: (features: Features) => number): number =>
      sample.reduce((sum, features) => sum + of(features), 0) / sample.length;
    this.means = Float64Array.from(names, (_, i) => mean((features) => features[i] as number));
    this.scales = this.means.map((middle, i) => (mean((x) => ((x[i] as number) - middle) ** 2) + CALM) ** -0.5);
    const size = (names.length + 2) * this.width;
    const output = size - this.width;
    this.now = Float64Array.from({ length: size }, (_, i) => {
      if (i >= output) return i === output ? 1 : i % 2 === 0 ? 0.1 : -0.1;
      return i % this.width === 0 ? 0 : (random.below(2001) - 1000) / 1000 / Math.sqrt(names.length);
    });
    this.smoothed = this.now.slice();
    this.slope = new Float64Array(size);
    this.drift = new Float64Array(size);
    this.spread = new Float64Array(size);
  }

  get weights(): Weights {
    const { names, width, smoothed, scales } = this;
    const row = (index: number, scale: number): number[] =>
      Array.from(smoothed.subarray(index * width, (index + 1) * width), (weight) => Math.round(weight * scale * ONE));
    const rows = names.map((_, i) => row(i, scales[i] as number));
    const offset = (j: number): number => rows.reduce((sum, each, i) => sum + (each[j] ?? 0) * (this.means[i] ?? 0), 0);
    return {
      bias: row(names.length, 1).map((bias, j) => Math.round(bias - offset(j))),
      output: row(names.length + 1, 1),
      features: Object.fromEntries(names.map((name, i) => [name, rows[i] as number[]])),
    };
  }

  /** One pass. `smoothing` is over how many batches the weights are averaged. Returns the mean squared error. */
  learn(examples: readonly Example[], rate: number, smoothing: number): number {
    let error = 0;
    for (let from = 0; from + BATCH <= examples.length; from += BATCH) {
      error += this.findSlope(examples.slice(from, from + BATCH));
      this.descend(rate, smoothing);
    }
    return error / examples.length;
  }

  private findSlope(batch: readonly Example[]): number {
    const { width, now, slope, means, scales } = this;
    const inputs = means.length;
    const bias = inputs * width;
    const output = bias + width;
    const start = now.slice(bias, output);
    for (let i = 0; i < inputs; i++)
      addScaled(start, 0, now, i * width, width, -(means[i] as number) * (scales[i] as number));
    const sums = new Float64Array(width);
    const blame = new Float64Array(width);
    let squares = 0;
    slope.fill(0);
    for (const { features, target } of batch) {
      sums.set(start);
      for (let i = 0; i < inputs; i++) {
        if (features[i]) addScaled(sums, 0, now, i * width, width, (features[i] as number) * (scales[i] as number));
      }
      let logOdds = sums[0] as number;
      for (let j = 1; j < width; j++) logOdds += Math.max(0, sums[j] as number) * (now[output + j] as number);
      const error = chanceOf(logOdds) - target;
      squares += error * error;
      blame[0] = error;
      for (let j = 1; j < width; j++) {
        const sum = Math.max(0, sums[j] as number);
        blame[j] = sum > 0 ? error * (now[output + j] as number) : 0;
        slope[output + j] = (slope[output + j] as number) + error * sum;
      }
      addScaled(slope, bias, blame, 0, width, 1);
      for (let i = 0; i < inputs; i++) {
        if (features[i]) addScaled(slope, i * width, blame, 0, width, (features[i] as number) * (scales[i] as number));
      }
    }
    for (let i = 0; i < inputs; i++)
      addScaled(slope, i * width, slope, bias, width, -(means[i] as number) * (scales[i] as number));
    return squares;
  }

  private descend(rate: number, smoothing: number): void {
    const { now, smoothed, slope, drift, spread } = this;
    this.steps++;
    const step = (rate * Math.sqrt(1 - MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    const plainOutput = now.length - this.width;
    for (let i = 0; i < now.length; i++) {
      if (i === plainOutput) continue;
      const gradient = (slope[i] as number) / BATCH;
      const mean = MOMENTUM * (drift[i] as number) + (1 - MOMENTUM) * gradient;
      const square = MEMORY * (spread[i] as number) + (1 - MEMORY) * gradient * gradient;
      const weight = (now[i] as number) * (1 - rate * DECAY) - (step * mean) / (Math.sqrt(square) + 1e-4);
      drift[i] = mean;
      spread[i] = square;
      now[i] = weight;
      smoothed[i] = (smoothed[i] as number) + (weight - (smoothed[i] as number)) / smoothing;
    }
  }
}

function addScaled(to: Float64Array, at: number, from: Float64Array, first: number, count: number, by: number): void {
  for (let j = 0; j < count; j++) to[at + j] = (to[at + j] as number) + by * (from[first + j] as number);
}
