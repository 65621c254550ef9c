/** The clocks. They stand apart from the board, where they would cover something on a small screen. */
import type { ReactNode } from 'react';
import type { SeatView, TableView } from '../../protocol/messages.ts';
import { useConnection } from './connection.ts';
import { KindMark } from './player-name.tsx';
import { useElapsed } from './use-elapsed.ts';
import { minutesAndSeconds } from './wording.ts';

const LOW_MS = 30_000;

/** Goes beside a player's name on the board. */
export function SeatStatus({ seat: { away, resigned, out, standIn } }: { seat: SeatView }): ReactNode {
  if (resigned || out || (!away && !standIn)) return null;
  return <span className="seat-status">{standIn ? 'bot playing' : 'away'}</span>;
}

/** A player's bank, and what is left of this move's allowance. */
function Time({ clock, at }: { clock: NonNullable<SeatView['clock']>; at: number }): ReactNode {
  const elapsed = useElapsed(at, clock.running);
  const { clocksStopped } = useConnection();
  const spent = clock.running ? elapsed : 0;
  const allowance = Math.max(0, clock.allowance - spent);
  const bank = clock.bank - Math.max(0, spent - clock.allowance);
  const look = !clock.running || clocksStopped ? '' : allowance + bank < LOW_MS ? 'running low' : 'running';
  return (
    <span className={`clock ${look}`} role="timer" title="The bank, which runs once this move’s seconds are used">
      {minutesAndSeconds(bank)}
      {clock.running && clocksStopped && <small> clock stopped</small>}
      {clock.running && !clocksStopped && allowance > 0 && <small> +{Math.ceil(allowance / 1000)}</small>}
    </span>
  );
}

/** The viewer's own comes last. A `strip` goes above the board of a phone, and holds only those with time to lose. */
export function Clocks({ table, at, strip }: { table: TableView; at: number; strip?: true }): ReactNode {
  const { seats, seat: own, phase, kinds } = table;
  const isOn = phase === 'playing';
  const shown = [...seats.entries()]
    .flatMap(([seat, sitter]) =>
      sitter ? { seat, sitter, clock: isOn && !sitter.resigned && !sitter.out ? sitter.clock : undefined } : [],
    )
    .filter(({ seat, clock }) => !strip || (clock && (seats.length <= 3 || clock.running || seat === own)))
    .sort((a, b) => Number(a.seat === own) - Number(b.seat === own));
  if (shown.length === 0) return null;
  return (
    <ul
      className={`clocks ${strip ? 'above-board' : ''} ${seats.length > 2 ? 'many' : ''}`}
      aria-label={strip ? 'Clocks' : 'Players'}
    >
      {shown.map(({ seat, sitter, clock }) => (
        <li key={seat}>
          <bdi>{strip && seat === own ? 'You' : sitter.name}</bdi>
          {!strip && <KindMark kind={kinds?.[seat]} />}
          {clock && <Time clock={clock} at={at} />}
        </li>
      ))}
    </ul>
  );
}
