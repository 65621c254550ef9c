/** Links to this server, for other people's devices. */
import type { ReactNode } from 'react';
import { QrCode } from './qr-code.tsx';
import { isOwnComputer, ShareLink } from './share-link.tsx';
import { useAnswer } from './use-answer.ts';

/** The host may have opened the page as `localhost`, which would send everyone else to their own phone. */
export function useSharedPage(): string {
  const { answer } = useAnswer(isOwnComputer(location.hostname) ? { type: 'network' } : undefined);
  return answer?.origin ? answer.origin + location.pathname : location.href;
}

export function OnlineLink({
  label,
  route,
  withCode,
}: {
  label: string;
  route: string;
  withCode?: boolean;
}): ReactNode {
  const page = useSharedPage();
  return (
    <>
      {withCode && <QrCode text={new URL(`#${route}`, page).href} label="QR code of the link" />}
      <ShareLink label={label} route={route} page={page} />
    </>
  );
}
