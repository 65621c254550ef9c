/**
 * Seeded chance. The generator is sfc32: its 128 bits of state keep a player who sees some cards
 * from trying every seed to learn the rest, which a 32-bit generator would allow.
 */

/** What rules code may ask of chance. The case checker supplies one that it can steer. */
export interface Chance {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  shuffle<T>(items: T[]): void;
}

export class Random implements Chance {
  private a: number;
  private b: number;
  private c: number;
  private d: number;

  private constructor(a: number, b: number, c: number, d: number) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
  }

  /** Any text is a seed, and seeds that look alike give unrelated streams. */
  static from(seed: string): Random {
    return Random.series(seed)('');
  }

  /** As `from(prefix + suffix)`, for many suffixes, reading the prefix once. */
  static series(prefix: string): (suffix: string) => Random {
    const start = new Random(0x243f6a88, 0x05a308d3, 0x13198a2e, 1);
    start.absorb(prefix);
    return (suffix) => {
      const random = start.copy();
      random.absorb(suffix);
      for (let i = 0; i < 15; i++) random.next();
      return random;
    };
  }

  /** A generator that will give the same numbers as this one. */
  copy(): Random {
    return new Random(this.a, this.b, this.c, this.d);
  }

  /** A new generator, seeded from this one. */
  fork(): Random {
    return new Random(this.next() | 0, this.next() | 0, this.next() | 0, this.next() | 0);
  }

  below(bound: number): number {
    return Math.floor((this.next() / 2 ** 32) * bound);
  }

  shuffle<T>(items: T[]): void {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i] as T;
      items[i] = items[j] as T;
      items[j] = item;
    }
  }

  private absorb(text: string): void {
    for (let i = 0; i < text.length; i++) {
      this.c ^= text.charCodeAt(i);
      this.next();
    }
  }

  private next(): number {
    const result = (this.a + this.b + this.d) | 0;
    this.d = (this.d + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
