import './simulator.css';
import { type ReactNode, useRef } from 'react';
import { Link, useParams } from 'wouter';
import { Page } from '../../kit/page.tsx';
import { useRun } from './current-run.ts';
import { RunResults } from './run-results.tsx';
import { SetupForm } from './setup-form.tsx';

export function SimulatorPage(): ReactNode {
  const { deck } = useParams<{ deck?: string }>();
  const run = useRun();
  const results = useRef<HTMLDivElement>(null);
  const showResults = (): void => {
    results.current?.focus({ preventScroll: true });
    // The progress is at the top of results that may be taller than the screen.
    scrollTo(0, 0);
  };
  return (
    <Page title="Simulator">
      <p className="muted">
        Bots play your Star Wars: Unlimited decks against each other, here in this browser. For which deck to bring, and
        what to change in it, ask the <Link href="/lab">lab</Link>.
      </p>
      <div ref={results} tabIndex={-1} className="stack sim-results">
        {run && <RunResults key={run.number} run={run} />}
      </div>
      <SetupForm deck={deck} busy={run?.cancel !== undefined} onStart={() => requestAnimationFrame(showResults)} />
    </Page>
  );
}
