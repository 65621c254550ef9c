import '@fontsource/barlow/latin-400.css';
import '@fontsource/barlow/latin-600.css';
import '@fontsource/barlow-condensed/latin-600.css';
import './theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { installGames } from './games.ts';
import { applyInputRule } from './kit/input-rule.ts';
import { keepForOffline } from './offline/register.ts';
import { allPages } from './pages.ts';
import { realms } from './realms/manifest.ts';
import { unlimited } from './unlimited/manifest.ts';

installGames({ unlimited, realms });
keepForOffline();
applyInputRule();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App pages={allPages()} />
    </StrictMode>,
  );
}
