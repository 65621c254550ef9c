/** Readers for the values of flags. Commander puts the flag's name in front of what they throw. */
import { InvalidArgumentError } from 'commander';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+([,_]\d{3})*$/.test(text.trim()) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most.toLocaleString('en')}.`);
  };
}

/** `easy, Random` as `['easy', 'random']`. */
export function nameList(text: string): string[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  if (names.includes('')) throw new InvalidArgumentError('It must be one name, or several with commas between them.');
  return names;
}

export function decimalNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}, with a point for decimals.`);
  };
}
