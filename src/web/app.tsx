import { Component, type ReactNode, Suspense, use } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { type PageEntry, Pages, ShownPage } from './kit/navigation.ts';
import { Loading, Notice } from './kit/page.tsx';
import { AlertsIfOnline } from './online/alerts-if-online.tsx';

class FaultBoundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    return <Notice title="Something went wrong">Your games are saved: try reloading. ({this.state.fault})</Notice>;
  }
}

function Routes(): ReactNode {
  const pages = use(Pages);
  const [location] = useLocation();
  return (
    <FaultBoundary key={location}>
      <Suspense fallback={<Loading />}>
        <Switch>
          {pages.map((page) => (
            <Route key={page.path} path={page.path}>
              <ShownPage value={page}>
                <page.component />
              </ShownPage>
            </Route>
          ))}
          <Route>
            <Notice title="No such page">Nothing is at this address.</Notice>
          </Route>
        </Switch>
      </Suspense>
    </FaultBoundary>
  );
}

export function App({ pages }: { pages: readonly PageEntry[] }): ReactNode {
  return (
    <Router hook={useHashLocation}>
      <Pages value={pages}>
        <Routes />
        <AlertsIfOnline />
      </Pages>
    </Router>
  );
}
