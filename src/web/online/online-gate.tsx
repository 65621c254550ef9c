import './online.css';
import { type ReactNode, use, useState } from 'react';
import { loadOffers } from '../games.ts';
import { Loading, Notice } from '../kit/page.tsx';
import { useConnection } from './connection.ts';

/** Shows its children once the server has answered, and goes on showing them through later breaks. */
export function OnlineGate({ children }: { children: ReactNode }): ReactNode {
  // Waiting for them here spares a game in progress from being hidden while they load.
  use(loadOffers());
  const { status, refusal } = useConnection();
  const [reached, setReached] = useState(false);
  if (status === 'online' && !reached) setReached(true);
  if (reached) return children;
  if (status === 'absent') {
    return (
      <Notice title="Online play is off here">
        This copy of the page has no game server behind it. To host games, run <code>stardeck serve</code> and open the
        address that it prints. Games against bots and on one device work as usual.
      </Notice>
    );
  }
  if (status !== 'offline') return <Loading />;
  return <Notice title="No connection">{refusal ?? 'The server cannot be reached.'} Trying again…</Notice>;
}

export function ConnectionBanner({ isSilent }: { isSilent?: boolean }): ReactNode {
  const { status, refusal } = useConnection();
  if (status === 'online' && !isSilent) return null;
  return (
    <p className="online-banner warning" role="status">
      {refusal ?? (isSilent ? 'The server is not answering.' : 'The connection is lost.')} Reconnecting… Your games are
      saved.
    </p>
  );
}
