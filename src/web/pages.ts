import { games } from './games.ts';
import { onDemand, type PageEntry } from './kit/navigation.ts';
import { clubPages } from './online/club-pages.ts';

/** Every page, in the order of the navigation. */
export const allPages = (): PageEntry[] => [
  {
    path: '/',
    nav: { part: 'Play', name: 'Games' },
    component: onDemand(() => import('./home/home.tsx'), 'Home'),
  },
  { path: '/solo/:id', component: onDemand(() => import('./solo/solo-page.tsx'), 'SoloPage') },
  {
    path: '/learn',
    nav: { part: 'Learn', name: 'Lessons', pitches: { newcomer: 'A guided first game, then one idea at a time.' } },
    component: onDemand(() => import('./learn/learn-page.tsx'), 'LearnPage'),
  },
  { path: '/learn/:game', component: onDemand(() => import('./learn/tutorials/tutorial-page.tsx'), 'TutorialPage') },
  {
    path: '/rules/:game?/:rule?',
    nav: { part: 'Learn', name: 'Rules', last: true, pitches: { newcomer: 'Ask in your own words.' } },
    component: onDemand(() => import('./learn/rules/rules-page.tsx'), 'RulesPage'),
  },
  {
    path: '/online',
    nav: { part: 'Online', name: 'Tables', pitches: { organiser: 'Open a table and send its link.' } },
    component: onDemand(() => import('./online/lobby-page.tsx'), 'LobbyPage'),
  },
  { path: '/online/table/:id', component: onDemand(() => import('./online/table-page.tsx'), 'TablePage') },
  { path: '/online/device/:token', component: onDemand(() => import('./online/device.tsx'), 'DevicePage') },
  ...clubPages,
  ...Object.values(games).flatMap(({ pages }) => pages),
  {
    path: '/cards',
    nav: { part: 'Learn', name: 'Cards', last: true, pitches: { newcomer: 'Search every card of both games.' } },
    component: onDemand(() => import('./cards/cards-page.tsx'), 'CardsPage'),
  },
  {
    path: '/replays',
    nav: { part: 'Study', name: 'Replays', pitches: { competitor: 'Find the move that lost the game.' } },
    component: onDemand(() => import('./review/replays-page.tsx'), 'ReplaysPage'),
  },
  {
    path: '/programming',
    nav: {
      part: 'Study',
      name: 'Programming',
      firstFor: 'programmer',
      last: true,
      pitches: { programmer: 'Write a bot in any language, train it and test it.' },
    },
    component: onDemand(() => import('./programming/programming-page.tsx'), 'ProgrammingPage'),
  },
  { path: '/replays/:id/:seat?', component: onDemand(() => import('./review/replay-page.tsx'), 'ReplayPage') },
  { path: '/retry/:id/:seat/:place', component: onDemand(() => import('./review/retry-page.tsx'), 'RetryPage') },
];
