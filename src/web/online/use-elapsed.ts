import { useEffect, useState } from 'react';
import { useConnection } from './connection.ts';

/** The milliseconds since `at`, renewed while `ticking`. It stands still when the server's clocks do, or may. */
export function useElapsed(at: number, ticking: boolean): number {
  const [now, setNow] = useState(() => performance.now());
  const { status, clocksStopped } = useConnection();
  const running = status === 'online' && !clocksStopped && ticking;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, [running]);
  return Math.max(0, now - at);
}
