import { type ReactNode, useState } from 'react';
import { signed } from '../card/card-face.tsx';

/** A number that floats up from a card whenever it is damaged or healed. */
export function DamageFlash({ damage }: { damage: number }): ReactNode {
  const [last, setLast] = useState({ damage, change: 0 });
  if (last.damage !== damage) setLast({ damage, change: last.damage - damage });
  if (last.change === 0) return null;
  return (
    <span key={damage} className={`damage-flash ${last.change > 0 ? 'healed' : ''}`} aria-hidden>
      {signed(last.change)}
    </span>
  );
}
