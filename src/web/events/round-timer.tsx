import { type ReactNode, useEffect, useState } from 'react';
import { minutesAndSeconds } from '../online/wording.ts';
import type { OpenEvent } from './use-event.ts';

const LOW_MS = 5 * 60_000;

/** It runs on through a lost connection, as games with real cards do. */
export function RoundTimer({ event: { endsAt, view } }: { event: OpenEvent }): ReactNode {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  if (endsAt === undefined) return null;
  const left = endsAt - now;
  return (
    <span className={`round-timer ${left < LOW_MS ? 'low' : ''}`} role="timer" aria-label="Time left in the round">
      {left > 0 ? minutesAndSeconds(left) : 'Time!'}
      {left <= 0 && <small>{lastCallOf(view)}</small>}
    </span>
  );
}

function lastCallOf({ shape, rounds, settings }: OpenEvent['view']): string {
  if (shape.pods) return 'Finish this phase. Places then go by what is left of each base.';
  const extra = settings.game === 'unlimited' ? 'one more action phase' : 'one more turn each';
  const end = rounds.at(-1)?.cut
    ? 'Whoever then has more left wins the game.'
    : 'If it is still going, the game is drawn.';
  return `Finish this round, then play ${extra}. ${end}`;
}
