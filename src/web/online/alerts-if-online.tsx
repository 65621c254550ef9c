import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { useLocation } from 'wouter';
import { currentToken } from './token.ts';

const Alerts = lazy(
  (): Promise<{ default: ComponentType }> =>
    import('./alerts.tsx').then(
      ({ Alerts }) => ({ default: Alerts }),
      // Without a network there is nothing to tell of, and the page must still work.
      () => ({ default: () => null }),
    ),
);

/** Whoever has never played online loads none of it, and opens no connection. */
export function AlertsIfOnline(): ReactNode {
  const [route] = useLocation();
  const isWanted = /^\/(online|events|account|ladder)/.test(route) || currentToken() !== undefined;
  return <Suspense>{isWanted && <Alerts />}</Suspense>;
}
