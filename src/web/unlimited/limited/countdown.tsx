import type { ReactNode } from 'react';
import { minutesAndSeconds } from '../../online/wording.ts';

const LOW_MS = 10_000;

export function Countdown({ left }: { left: number }): ReactNode {
  return (
    <span className={`countdown ${left < LOW_MS ? 'low' : ''}`} role="timer" aria-label="Time left">
      {minutesAndSeconds(left)}
    </span>
  );
}
