/** The publisher's pictures, for those who turn them on. Ours show until one has loaded, and if it never does. */
import { type ReactNode, useState } from 'react';
import type { Facts } from '../../../unlimited/facts.ts';
import { useSettings } from '../../settings/settings.ts';

const UNPADDED = ['IBH', 'TS26'];
const failed = new Set<string>();

export function printedAddress({ code, set, token }: Facts, back: boolean): string | undefined {
  if (token) return undefined;
  const number = String(Number(code.slice(set.length + 1))).padStart(UNPADDED.includes(set) ? 0 : 3, '0');
  return `https://cdn.swu-db.com/images/cards/${set}/${number}${back ? '-b' : ''}.png`;
}

export function Printed({ facts, back = false }: { facts: Facts; back?: boolean }): ReactNode {
  const { printedCards } = useSettings();
  const [settled, setSettled] = useState<string>();
  const address = printedAddress(facts, back);
  if (!printedCards || !address || failed.has(address)) return null;
  const fail = (): void => {
    failed.add(address);
    setSettled(address);
  };
  return (
    <img
      className={`printed ${settled === address ? 'loaded' : ''}`}
      src={address}
      alt=""
      loading="lazy"
      referrerPolicy="no-referrer"
      draggable={false}
      onLoad={() => setSettled(address)}
      onError={fail}
    />
  );
}
