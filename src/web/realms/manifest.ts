import { webGame } from '../games.ts';
import { onDemand } from '../kit/navigation.ts';

export const realms = webGame({
  title: 'Star Realms',
  shortTitle: 'Star Realms',
  icon: 'gi:spaceship',
  tutorialCovers: 'Buying, attacking, allies, bases and outposts, and scrapping.',
  HomeSection: onDemand(() => import('./home-section.tsx'), 'HomeSection'),
  pages: [{ path: '/learn/realms/:id', component: onDemand(() => import('./lessons/lesson-page.tsx'), 'LessonPage') }],
  board: async () => (await import('./board.tsx')).board,
  replaySupport: async () => (await import('./replay-support.ts')).replaySupport,
  cardPool: async () => (await import('./card-pool.tsx')).pool,
  rulebook: async () => (await import('./rulebook.ts')).realmsRules,
  tutorial: async () => (await import('./tutorial.ts')).tutorial,
  courses: async () => (await import('./lessons/courses.ts')).courses,
  onlineOffer: async () => (await import('./online-offer.tsx')).realmsOffer,
});
