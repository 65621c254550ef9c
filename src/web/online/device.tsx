/** Carrying a guest to another device. The token travels after the `#`, which browsers send to no server. */
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import type { Guest } from '../../protocol/messages.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Loading, Notice, Page } from '../kit/page.tsx';
import { adopt, holderOf, useConnection } from './connection.ts';
import { OnlineGate } from './online-gate.tsx';
import { OnlineLink } from './online-link.tsx';
import { ShareLink } from './share-link.tsx';
import { currentToken } from './token.ts';

export function DeviceLinkButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Play on another device
      </button>
      {open && (
        <Dialog title="Play on another device" onClose={() => setOpen(false)}>
          <p>Open this link there to carry on with your games. Keep it to yourself: whoever has it can play as you.</p>
          <OnlineLink label="Your private link" route={`/online/device/${currentToken()}`} withCode />
        </Dialog>
      )}
    </>
  );
}

function Arrival(): ReactNode {
  const { token = '' } = useParams();
  const { guest } = useConnection();
  const [, navigate] = useLocation();
  const [holder, setHolder] = useState<Guest | null | Error>();
  useEffect(() => void holderOf(token).then(setHolder, setHolder), [token]);
  if (holder === undefined) return <Loading />;
  if (holder instanceof Error) return <Notice title="No connection">{holder.message}</Notice>;
  if (!holder)
    return <Notice title="Unknown link">This server knows nobody by this link. Check that it is whole.</Notice>;
  const accept = (): void => {
    adopt(token);
    navigate('/online', { replace: true });
  };
  return (
    <Page title={`Play as ${holder.name}?`}>
      {guest?.kind && guest.id !== holder.id && (
        <p>This browser is signed in as {guest.name}. You will need your password to come back.</p>
      )}
      {guest && !guest.kind && guest.id !== holder.id && (
        <section className="panel stack">
          <p>
            This browser now plays as <b>{guest.name}</b>. To come back to those games, keep this link first.
          </p>
          <ShareLink label={`The private link of ${guest.name}`} route={`/online/device/${currentToken()}`} />
        </section>
      )}
      <div className="row">
        <button type="button" className="button primary large" onClick={accept}>
          Continue as {holder.name}
        </button>
      </div>
    </Page>
  );
}

export function DevicePage(): ReactNode {
  return (
    <OnlineGate>
      <Arrival />
    </OnlineGate>
  );
}
