/** Links to this server, for other people's devices. */
import type { ReactNode } from 'react';
import { QrCode } from './qr-code.tsx';
import { ShareLink } from './share-link.tsx';

/** The host may have opened the page as `localhost`, which would send everyone else to their own phone. */
export function useSharedPage(): string {
  return location.href;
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
      {withCode && <QrCode text={new URL(`#${route}`, page).href} label={`QR code: ${label}`} />}
      <ShareLink label={label} route={route} page={page} />
    </>
  );
}
