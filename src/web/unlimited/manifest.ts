import { webGame } from '../games.ts';
import { onDemand } from '../kit/navigation.ts';

const EditorPage = onDemand(() => import('./editor/editor-page.tsx'), 'EditorPage');

export const unlimited = webGame({
  title: 'Star Wars: Unlimited',
  shortTitle: 'Unlimited',
  icon: 'gi:light-sabers',
  tutorialCovers:
    'Resources and aspects, the two arenas, attacking, passing and the initiative, regroup, and your leader.',
  HomeSection: onDemand(() => import('./home/home-section.tsx'), 'HomeSection'),
  HomeShelf: onDemand(() => import('./home/starter-shelf.tsx'), 'StarterShelf'),
  pages: [
    { path: '/learn/lesson/:id', component: onDemand(() => import('./lessons/lesson-page.tsx'), 'LessonPage') },
    {
      path: '/limited',
      nav: {
        part: 'Play',
        name: 'Sealed and Draft',
        pitches: { competitor: 'Open packs, build and play: practise for a prerelease.' },
      },
      component: onDemand(() => import('./limited/runs/limited-page.tsx'), 'LimitedPage'),
    },
    { path: '/limited/:id/:part?', component: onDemand(() => import('./limited/runs/run-page.tsx'), 'RunPage') },
    {
      path: '/decks',
      nav: {
        part: 'Decks',
        name: 'Your decks',
        firstFor: 'competitor',
        pitches: { competitor: 'Build one, or paste a list or a link.' },
      },
      component: onDemand(() => import('./decks/library/library-page.tsx'), 'LibraryPage'),
    },
    { path: '/decks/edit/:id', component: onDemand(() => import('./decks/builder/builder-page.tsx'), 'BuilderPage') },
    {
      path: '/lab/:question?',
      nav: {
        part: 'Decks',
        name: 'Lab',
        pitches: { competitor: 'Which deck, which cards, which sideboard, which hand.' },
      },
      component: onDemand(() => import('./lab/lab-page.tsx'), 'LabPage'),
    },
    {
      path: '/decks/simulate/:deck?',
      nav: { part: 'Decks', name: 'Simulator' },
      component: onDemand(() => import('./lab/simulator-page.tsx'), 'SimulatorPage'),
    },
    { path: '/decks/shared/*', component: onDemand(() => import('./decks/builder/shared-page.tsx'), 'SharedPage') },
    { path: '/match/:id', component: onDemand(() => import('./match/match-page.tsx'), 'MatchPage') },
    {
      path: '/puzzles',
      nav: { part: 'Study', name: 'Puzzles', pitches: { competitor: 'Find the win. A new one every day.' } },
      component: onDemand(() => import('./puzzles/puzzles-page.tsx'), 'PuzzlesPage'),
    },
    { path: '/puzzles/:id', component: onDemand(() => import('./puzzles/puzzle-page.tsx'), 'PuzzlePage') },
    { path: '/played-out/:code', component: onDemand(() => import('./editor/dispute-page.tsx'), 'DisputePage') },
    {
      path: '/position',
      nav: {
        part: 'Study',
        name: 'Position editor',
        last: true,
        pitches: { programmer: 'Lay out a position, and save it as a test.' },
      },
      component: EditorPage,
    },
    { path: '/position/:code', component: EditorPage },
  ],
  board: async () => (await import('./board.ts')).board,
  replaySupport: async () => (await import('./replay-support.ts')).replaySupport,
  cardPool: async () => (await import('./card-pool.tsx')).pool,
  rulebook: async () => (await import('./rulebook/index.ts')).unlimitedRules,
  tutorial: async () => (await import('./tutorial.ts')).tutorial,
  courses: async () => (await import('./lessons/courses.ts')).courses,
  deckShelf: async () => (await import('./decks/library/shelf.ts')).deckShelf,
  onlineOffer: async () => (await import('./online-offer.tsx')).unlimitedOffer,
});
