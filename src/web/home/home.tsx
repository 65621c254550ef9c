import './home.css';
import { type ReactNode, Suspense } from 'react';
import { games } from '../games.ts';
import { Loading, Page } from '../kit/page.tsx';
import { Welcome } from '../learn/welcome.tsx';
import { SavedGames } from './saved-games.tsx';

export function Home(): ReactNode {
  return (
    <Page>
      <h1 className="visually-hidden">Play</h1>
      <Welcome />
      <SavedGames />
      {Object.entries(games).map(([name, { title, HomeSection }]) => (
        <section key={name} className="panel stack game-section" aria-label={title}>
          <h2>{title}</h2>
          <Suspense fallback={<Loading />}>
            <HomeSection />
          </Suspense>
        </section>
      ))}
    </Page>
  );
}
