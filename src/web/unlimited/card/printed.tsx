/** The publisher's pictures, for those who turn them on. Ours show until one has loaded, and if it never does. */
import './printed.css';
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

interface PrintedProps {
  facts: Facts;
  back?: boolean;
}

/** The whole card. */
export function Printed({ facts, back = false }: PrintedProps): ReactNode {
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

/** Only its art, which each kind of card has in a place of its own. */
export function PrintedArt({ facts, back = false }: PrintedProps): ReactNode {
  if (!useSettings().printedCards) return null;
  return (
    <span className={`printed-art of-${back ? 'unit' : facts.type}`}>
      <Printed facts={facts} back={back} />
    </span>
  );
}
