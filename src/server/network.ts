import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** The usual ranges of a home's or a shop's network, before those that containers and tunnels favour. */
const LIKELIEST = [/^192\.168\./, /^10\./, /^172\./, /./];

/** Where others on this machine's network find a server that listens on all its addresses. */
export function networkOrigin({ address, port }: Pick<AddressInfo, 'address' | 'port'>): string | undefined {
  if (address !== '0.0.0.0' && address !== '::') return undefined;
  const own = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter(({ family, internal }) => family === 'IPv4' && !internal),
  );
  const [best] = LIKELIEST.flatMap((range) => own.filter((each) => range.test(each.address)));
  return best && `http://${best.address}:${port}`;
}
