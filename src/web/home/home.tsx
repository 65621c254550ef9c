import './home.css';
import { type ReactNode, Suspense } from 'react';
import { games } from '../games.ts';
import { Page } from '../kit/page.tsx';
import { PageHeading } from '../kit/page-links.tsx';
import { Directory } from './directory.tsx';
import { SavedGames } from './saved-games.tsx';

export function Home(): ReactNode {
  const all = Object.entries(games);
  return (
    <Page>
      <div className="home-greeting">
        <PageHeading title="Stardeck" />
        <p className="muted">Play a bot, a friend at this screen, or anyone online. No account needed.</p>
      </div>
      <div className="game-cards">
        {all.map(([id, { title, HomeSection }]) => (
          <section key={id} className="game-card" aria-label={title}>
            <Suspense>
              <HomeSection />
            </Suspense>
          </section>
        ))}
      </div>
      <SavedGames />
      <Directory />
      <Suspense>{all.map(([id, { HomeShelf }]) => HomeShelf && <HomeShelf key={id} />)}</Suspense>
    </Page>
  );
}
