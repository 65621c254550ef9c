import './events.css';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { Loading, Notice } from '../kit/page.tsx';
import { OnlineGate } from '../online/online-gate.tsx';
import { type OpenEvent, useEvent } from './use-event.ts';

interface EventGateProps {
  children: (event: OpenEvent) => ReactNode;
}

function Loaded({ children }: EventGateProps): ReactNode {
  const { id = '' } = useParams();
  const { event, refusal } = useEvent(id);
  if (event) return children(event);
  return refusal ? <Notice title="This event cannot be shown">{refusal}</Notice> : <Loading />;
}

/** Gives its children the event that the address names. */
export function EventGate({ children }: EventGateProps): ReactNode {
  return (
    <OnlineGate>
      <Loaded>{children}</Loaded>
    </OnlineGate>
  );
}
