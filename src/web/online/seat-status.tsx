import type { ReactNode } from 'react';
import type { SeatView } from '../../protocol/messages.ts';
import { useConnection } from './connection.ts';
import { useElapsed } from './use-elapsed.ts';
import { minutesAndSeconds } from './wording.ts';

const LOW_MS = 30_000;

/** Goes beside a player's name: their bank, what is left of this move's allowance, and whether they are here. */
export function SeatStatus({ seat: { clock, away, resigned }, at }: { seat: SeatView; at: number }): ReactNode {
  const elapsed = useElapsed(at, !!clock?.running);
  const { clocksStopped } = useConnection();
  if (resigned) return null;
  const spent = clock?.running ? elapsed : 0;
  const allowance = Math.max(0, (clock?.allowance ?? 0) - spent);
  const bank = clock ? clock.bank - Math.max(0, spent - clock.allowance) : 0;
  const look = !clock?.running || clocksStopped ? '' : allowance + bank < LOW_MS ? 'running low' : 'running';
  return (
    <span className="seat-status">
      {clock && (
        <span className={`clock ${look}`} role="timer" title="The bank, which runs once this move’s seconds are used">
          {minutesAndSeconds(bank)}
          {clock.running && allowance > 0 && <small> +{Math.ceil(allowance / 1000)}</small>}
        </span>
      )}
      {clock?.running && clocksStopped && <span className="away">clock stopped</span>}
      {away && <span className="away">away</span>}
    </span>
  );
}
