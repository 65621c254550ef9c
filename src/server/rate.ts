/** A token bucket: `burst` at once, and `perSecond` in the long run. */
export class Rate {
  private readonly perSecond: number;
  private readonly burst: number;
  private tokens: number;
  private filledAt = performance.now();

  constructor(perSecond: number, burst: number) {
    this.perSecond = perSecond;
    this.burst = burst;
    this.tokens = burst;
  }

  static hourly(count: number): Rate {
    return new Rate(count / 3600, count);
  }

  get isFull(): boolean {
    return this.fill() >= this.burst;
  }

  allows(cost = 1): boolean {
    if (this.fill() < cost) return false;
    this.tokens -= cost;
    return true;
  }

  private fill(): number {
    const now = performance.now();
    this.tokens = Math.min(this.burst, this.tokens + ((now - this.filledAt) / 1000) * this.perSecond);
    this.filledAt = now;
    return this.tokens;
  }
}
