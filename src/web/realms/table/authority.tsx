import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../core/rules.ts';
import type { PlayerView } from '../../../realms/view/shapes.ts';
import { Icon } from '../../kit/icon.tsx';

/** The authority of these seats, and for a moment by how much it has just changed. */
export function Authority({
  player,
  seats,
}: {
  player: Pick<PlayerView, 'authority' | 'guarded'>;
  seats: readonly Seat[];
}): ReactNode {
  const { authority, guarded } = player;
  const [last, setLast] = useState({ authority, change: 0 });
  if (last.authority !== authority) setLast({ authority, change: authority - last.authority });
  return (
    <b className="realms-authority" data-authority={seats.join(' ')}>
      {guarded && <Icon name="gi:checked-shield" />}
      {Math.max(0, authority)}
      <span className="visually-hidden"> authority{guarded && ', behind an outpost'}</span>
      {last.change !== 0 && (
        <span
          key={authority}
          aria-hidden
          className={`realms-change ${last.change < 0 ? 'loss' : ''}`}
          data-change={last.change < 0 ? `−${-last.change}` : `+${last.change}`}
        />
      )}
    </b>
  );
}
