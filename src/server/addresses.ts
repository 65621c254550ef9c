/** What each network address has used of its limits. */
import type { Limits } from './limits.ts';
import { Rate } from './rate.ts';

export interface Usage {
  connections: number;
  readonly guests: Rate;
  readonly tables: Rate;
}

export class Addresses {
  private readonly limits: Limits;
  private readonly usages = new Map<string, Usage>();

  constructor(limits: Limits) {
    this.limits = limits;
  }

  usage(address: string): Usage {
    const usage = this.usages.get(address) ?? {
      connections: 0,
      guests: Rate.hourly(this.limits.newGuestsPerHour),
      tables: Rate.hourly(this.limits.newTablesPerHour),
    };
    this.usages.set(address, usage);
    return usage;
  }

  forgetQuiet(): void {
    for (const [address, { connections, guests, tables }] of this.usages) {
      if (connections === 0 && guests.isFull && tables.isFull) this.usages.delete(address);
    }
  }
}
