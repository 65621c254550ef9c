import { useEffect, useMemo, useState } from 'react';
import { ConnectionLost } from '../../protocol/client.ts';
import type { EventView } from '../../protocol/event-messages.ts';
import type { EventRequest } from '../../protocol/event-requests.ts';
import { ask, useConnection } from '../online/connection.ts';

const EVERY_MS = 1500;

type Order<R = EventRequest> = R extends { event: string } ? Omit<R, 'event'> : never;

export interface OpenEvent {
  readonly view: EventView;
  /** When the round ends, by `performance.now()`. */
  readonly endsAt: number | undefined;
  /** Resolves once `view` shows what it did. */
  send(order: Order): Promise<void>;
}

type Heard = Partial<Omit<OpenEvent, 'send'>> & { readonly refusal?: string | undefined };

/** Keeps asking for the event. A break leaves the last view up. */
export function useEvent(
  id: string | undefined,
  everyMs = EVERY_MS,
): { event: OpenEvent | undefined; refusal: string | undefined } {
  const { status, guest } = useConnection();
  const [{ view, endsAt, refusal }, setHeard] = useState<Heard>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: another guest is shown another view of the same version
  const refresh = useMemo(() => {
    let known: number | undefined;
    return async (): Promise<void> => {
      if (id === undefined) return;
      try {
        const { view, endsIn } = await ask({ type: 'event', event: id, known });
        known = view?.version ?? known;
        setHeard((last) => ({
          view: view ?? last.view,
          endsAt: endsIn === undefined ? undefined : performance.now() + endsIn,
        }));
      } catch (error) {
        if (!(error instanceof ConnectionLost)) setHeard((last) => ({ ...last, refusal: (error as Error).message }));
      }
    };
  }, [id, guest?.id]);
  useEffect(() => {
    if (status !== 'online' || id === undefined) return;
    void refresh();
    const timer = setInterval(refresh, everyMs);
    return () => clearInterval(timer);
  }, [refresh, status, id, everyMs]);
  const send = async (order: Order): Promise<void> => {
    if (id !== undefined) await ask({ ...order, event: id }).finally(refresh);
  };
  return { event: view && { view, endsAt, send }, refusal };
}
