import './page.css';
import { type ReactNode, use, useState } from 'react';
import { Link } from 'wouter';
import logo from '../favicon.svg';
import { SettingsDialog } from '../settings/settings-dialog.tsx';
import { Icon } from './icon.tsx';
import { ShownPage } from './navigation.ts';
import { PageHeading, PartLinks } from './page-links.tsx';

/** The frame of every page but the table: navigation above, the notice below. */
export function Page({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <div className="page">
      <title>{title ? `${title} · Stardeck` : 'Stardeck'}</title>
      <header className="page-header">
        <Link href="/" className="brand" aria-label="Stardeck">
          <img src={logo} alt="" width={28} height={28} />
          <span>Stardeck</span>
        </Link>
        <PartLinks />
        <button
          type="button"
          className="settings-button"
          aria-label="Settings"
          title="Settings"
          onClick={() => setSettingsOpen(true)}
        >
          <Icon name="gi:cog" />
        </button>
      </header>
      <main className="stack">
        {title && <PageHeading title={title} />}
        {children}
      </main>
      <footer>
        An unofficial fan project. Star Wars: Unlimited belongs to Lucasfilm and Fantasy Flight Games, and Star Realms
        to Wise Wizard Games. Icons by Lorc, Delapouite and others of{' '}
        <a href="https://game-icons.net">game-icons.net</a>, under{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC&nbsp;BY&nbsp;3.0</a>.
      </footer>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}

/** A whole page that says why there is nothing to show. */
export function Notice({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Page title={title}>
      {use(ShownPage)?.nav && <h2>{title}</h2>}
      <p role="alert">{children}</p>
      <p>
        <Link href="/" className="button">
          Home
        </Link>
      </p>
    </Page>
  );
}

export function Loading(): ReactNode {
  return (
    <p className="loading" role="status">
      Loading…
    </p>
  );
}
