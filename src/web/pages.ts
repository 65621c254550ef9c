import { type ComponentType, lazy } from 'react';

interface PageEntry {
  /** A wouter pattern; the page reads its parameters with `useParams`. */
  readonly path: string;
  /** Its name in the navigation, if it has one. */
  readonly nav?: string;
  readonly component: ComponentType;
}

const EditorPage = lazy(async () => ({ default: (await import('./unlimited/editor/editor-page.tsx')).EditorPage }));

/** Every page. Each is fetched when first visited. */
export const pages: readonly PageEntry[] = [
  { path: '/', nav: 'Play', component: lazy(async () => ({ default: (await import('./home/home.tsx')).Home })) },
  { path: '/solo/:id', component: lazy(async () => ({ default: (await import('./solo/solo-page.tsx')).SoloPage })) },
  {
    path: '/learn',
    nav: 'Learn',
    component: lazy(async () => ({ default: (await import('./learn/learn-page.tsx')).LearnPage })),
  },
  {
    path: '/learn/:game',
    component: lazy(async () => ({ default: (await import('./learn/tutorials/tutorial-page.tsx')).TutorialPage })),
  },
  {
    path: '/learn/lesson/:id',
    component: lazy(async () => ({ default: (await import('./unlimited/lessons/lesson-page.tsx')).LessonPage })),
  },
  {
    path: '/online',
    nav: 'Online',
    component: lazy(async () => ({ default: (await import('./online/lobby-page.tsx')).LobbyPage })),
  },
  {
    path: '/online/table/:id',
    component: lazy(async () => ({ default: (await import('./online/table-page.tsx')).TablePage })),
  },
  {
    path: '/online/device/:token',
    component: lazy(async () => ({ default: (await import('./online/device.tsx')).DevicePage })),
  },
  {
    path: '/decks',
    nav: 'Decks',
    component: lazy(async () => ({
      default: (await import('./unlimited/decks/library/library-page.tsx')).LibraryPage,
    })),
  },
  {
    path: '/decks/edit/:id',
    component: lazy(async () => ({
      default: (await import('./unlimited/decks/builder/builder-page.tsx')).BuilderPage,
    })),
  },
  {
    path: '/decks/simulate/:deck?',
    component: lazy(async () => ({ default: (await import('./unlimited/lab/simulator-page.tsx')).SimulatorPage })),
  },
  {
    path: '/decks/shared/*',
    component: lazy(async () => ({ default: (await import('./unlimited/decks/builder/shared-page.tsx')).SharedPage })),
  },
  {
    path: '/rules/:game?/:rule?',
    component: lazy(async () => ({ default: (await import('./learn/rules/rules-page.tsx')).RulesPage })),
  },
  {
    path: '/cards',
    nav: 'Cards',
    component: lazy(async () => ({ default: (await import('./cards/cards-page.tsx')).CardsPage })),
  },
  {
    path: '/replays',
    nav: 'Replays',
    component: lazy(async () => ({ default: (await import('./review/replays-page.tsx')).ReplaysPage })),
  },
  {
    path: '/replays/:id/:seat?',
    component: lazy(async () => ({ default: (await import('./review/replay-page.tsx')).ReplayPage })),
  },
  { path: '/position', nav: 'Editor', component: EditorPage },
  { path: '/position/:code', component: EditorPage },
];
