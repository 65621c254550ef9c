/** What each network address has used of its limits. */
import type { IncomingMessage } from 'node:http';
import proxyAddress from '@fastify/proxy-addr';
import { normalizeIP } from '@fastify/rate-limit';
import type { TokenBucket } from 'limiter';
import type { Limits } from './limits.ts';
import { fullBucket, isFull } from './token-bucket.ts';

/** Behind a proxy, the address that the proxy itself saw. An IPv6 address stands for its /64, which one home holds. */
export const addressOf = (request: IncomingMessage, trustProxy: boolean): string =>
  normalizeIP(proxyAddress(request, (_, hop) => trustProxy && hop === 0) ?? 'unknown');

/** As `addressOf` gives it. */
const LOOPBACK = /^(127\.|::$|::1$)/;

export interface Usage {
  /** The address is the server's own machine. */
  readonly isLocal: boolean;
  connections: number;
  readonly guests: TokenBucket;
  readonly tables: TokenBucket;
  readonly guesses: TokenBucket;
  /** Milliseconds of the game thread. */
  readonly work: TokenBucket;
}

export class Addresses {
  private readonly limits: Limits;
  private readonly usages = new Map<string, Usage>();

  constructor(limits: Limits) {
    this.limits = limits;
  }

  usage(address: string): Usage {
    const usage = this.usages.get(address) ?? {
      isLocal: LOOPBACK.test(address),
      connections: 0,
      guests: fullBucket(this.limits.newGuestsPerHour, 'hour'),
      tables: fullBucket(this.limits.newTablesPerHour, 'hour'),
      guesses: fullBucket(this.limits.guessesPerAddressPerHour, 'hour'),
      work: fullBucket(this.limits.workMsPerSecondPerAddress, 'second', 2 * this.limits.workBurstMs),
    };
    this.usages.set(address, usage);
    return usage;
  }

  forgetQuiet(): void {
    for (const [address, { connections, guests, tables, guesses, work }] of this.usages) {
      if (connections === 0 && [guests, tables, guesses, work].every(isFull)) this.usages.delete(address);
    }
  }
}
