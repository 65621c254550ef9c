import { onDemand, type PageEntry } from '../kit/navigation.ts';

/** Events, the ladder and accounts. */
export const clubPages: readonly PageEntry[] = [
  {
    path: '/events',
    nav: {
      part: 'Online',
      name: 'Events',
      firstFor: 'organiser',
      pitches: { organiser: 'Run a Swiss evening, with real cards, screens or both.' },
    },
    component: onDemand(() => import('../events/events-page.tsx'), 'EventsPage'),
  },
  { path: '/events/:id', component: onDemand(() => import('../events/event-page.tsx'), 'EventPage') },
  { path: '/events/:id/ticket/:ticket', component: onDemand(() => import('../events/event-page.tsx'), 'TicketPage') },
  { path: '/events/:id/projector', component: onDemand(() => import('../events/wall-pages.tsx'), 'ProjectorPage') },
  { path: '/events/:id/print', component: onDemand(() => import('../events/wall-pages.tsx'), 'PrintPage') },
  {
    path: '/ladder',
    nav: { part: 'Online', name: 'Ladder', pitches: { organiser: 'Ratings for your club, by game and format.' } },
    component: onDemand(() => import('../account/ladder-page.tsx'), 'LadderPage'),
  },
  { path: '/ladder/:name', component: onDemand(() => import('../account/profile-page.tsx'), 'ProfilePage') },
  {
    path: '/account',
    nav: {
      part: 'Online',
      name: 'Account',
      pitches: { programmer: 'Give your bot a name and a token, and enter it on the ladder.' },
    },
    component: onDemand(() => import('../account/account-page.tsx'), 'AccountPage'),
  },
  { path: '/account/code/:code', component: onDemand(() => import('../account/sign-in.tsx'), 'CodePage') },
];
