import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../kit/icon.tsx';

/** Stands in for the whole table while the screen changes hands. */
export function Curtain({ name, onReady }: { name: string; onReady: () => void }): ReactNode {
  return (
    <main className="curtain stack">
      <Icon name="gi:card-exchange" />
      <h1>Pass the screen to {name}</h1>
      {/* biome-ignore lint/a11y/noAutofocus: it is the one thing to do here */}
      <button type="button" className="button primary large" autoFocus onClick={onReady}>
        I am {name}: show my cards
      </button>
      <Link href="/">Home</Link>
    </main>
  );
}
