import { useEffect, useState } from 'react';
import { ask, client, useConnection } from './connection.ts';

const QUIET_MS = 2000;
const DOUBT_MS = 2000;
const GIVE_UP_MS = 7000;

/**
 * Whether the server has stopped answering. A line can die without a word while a clock runs, so it is tried
 * whenever nothing has been heard since `heardAt`, and replaced if it stays silent.
 */
export function useSilence(heardAt: number, wanted: boolean): boolean {
  const { status } = useConnection();
  const [silentSince, setSilentSince] = useState<number>();
  const isTried = wanted && status === 'online';
  useEffect(() => {
    if (!isTried) return;
    let timers: ReturnType<typeof setTimeout>[] = [];
    let hasEnded = false;
    const wait = (): void => {
      for (const timer of timers) clearTimeout(timer);
      setSilentSince(undefined);
      if (!hasEnded) timers = [setTimeout(probe, QUIET_MS)];
    };
    const probe = (): void => {
      timers = [setTimeout(() => setSilentSince(heardAt), DOUBT_MS), setTimeout(() => client.open(), GIVE_UP_MS)];
      ask({ type: 'hello' }).then(wait, wait);
    };
    wait();
    return () => {
      hasEnded = true;
      wait();
    };
  }, [isTried, heardAt]);
  return isTried && silentSince === heardAt;
}
