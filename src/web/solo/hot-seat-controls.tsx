import type { ReactNode } from 'react';
import { isHotSeat } from '../../table/hot-seat.ts';
import type { LocalSnapshot } from '../../table/local-table.ts';
import type { MenuItem } from '../kit/menu.tsx';
import { HoldToUncover } from './hold-to-uncover.tsx';
import { soloHost } from './solo-client.ts';

interface HotSeatControls {
  readonly cover?: ReactNode;
  /** Passes the screen to another person who is being asked something too, such as a teammate. */
  readonly handOver?: ReactNode;
  readonly menu: readonly MenuItem[];
}

export function hotSeatControls(snapshot: LocalSnapshot): HotSeatControls {
  const { viewer, players, deciding, covered, result } = snapshot;
  if (!isHotSeat(snapshot) || result || typeof viewer !== 'number') return { menu: [] };
  const name = players[viewer]?.name ?? '';
  const waiting = deciding.filter((seat) => seat !== viewer && !players[seat]?.bot);
  const next = waiting.find((seat) => seat > viewer) ?? waiting[0];
  const uncover = (): void => void soloHost().uncover(viewer);
  return {
    cover: covered && <HoldToUncover key={viewer} name={name} uncover={uncover} />,
    handOver: next !== undefined && (
      <button type="button" className="button" onClick={() => soloHost().sit(next)}>
        Hand to {players[next]?.name}
      </button>
    ),
    menu: [
      covered
        ? { label: `Show ${name}’s hand`, onSelect: uncover }
        : { label: `Cover ${name}’s hand`, onSelect: () => soloHost().sit(viewer) },
    ],
  };
}
