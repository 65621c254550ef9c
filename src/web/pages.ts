import { games } from './games.ts';
import { onDemand, type PageEntry } from './kit/navigation.ts';

/** Every page, in the order of the navigation. */
export const allPages = (): PageEntry[] => [
  { path: '/', nav: 'Play', component: onDemand(() => import('./home/home.tsx'), 'Home') },
  { path: '/solo/:id', component: onDemand(() => import('./solo/solo-page.tsx'), 'SoloPage') },
  { path: '/learn', nav: 'Learn', component: onDemand(() => import('./learn/learn-page.tsx'), 'LearnPage') },
  { path: '/learn/:game', component: onDemand(() => import('./learn/tutorials/tutorial-page.tsx'), 'TutorialPage') },
  { path: '/rules/:game?/:rule?', component: onDemand(() => import('./learn/rules/rules-page.tsx'), 'RulesPage') },
  { path: '/online', nav: 'Online', component: onDemand(() => import('./online/lobby-page.tsx'), 'LobbyPage') },
  { path: '/online/table/:id', component: onDemand(() => import('./online/table-page.tsx'), 'TablePage') },
  { path: '/online/device/:token', component: onDemand(() => import('./online/device.tsx'), 'DevicePage') },
  ...Object.values(games).flatMap(({ pages }) => pages),
  { path: '/cards', nav: 'Cards', component: onDemand(() => import('./cards/cards-page.tsx'), 'CardsPage') },
  { path: '/replays', nav: 'Replays', component: onDemand(() => import('./review/replays-page.tsx'), 'ReplaysPage') },
  { path: '/replays/:id/:seat?', component: onDemand(() => import('./review/replay-page.tsx'), 'ReplayPage') },
];
