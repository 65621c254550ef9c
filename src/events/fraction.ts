/** Tiebreakers are compared exactly, so that a true tie stays a tie. */
export type Fraction = readonly [above: bigint, below: bigint];

const divisor = (a: bigint, b: bigint): bigint => (b === 0n ? a : divisor(b, a % b));

export function fraction(above: number | bigint, below: number | bigint): Fraction {
  const common = divisor(BigInt(above), BigInt(below));
  return [BigInt(above) / common, BigInt(below) / common];
}

export const compare = ([a, b]: Fraction, [c, d]: Fraction): number => Math.sign(Number(a * d - c * b));

export function mean(fractions: readonly Fraction[]): Fraction {
  const [above, below] = fractions.reduce(([a, b], [c, d]) => [a * d + c * b, b * d], [0n, 1n]);
  return fraction(above, below * BigInt(fractions.length));
}

export const toNumber = ([above, below]: Fraction): number => Number(above) / Number(below);
