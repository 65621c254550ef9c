import type { Course } from '../../learn/course.ts';
import { basics } from './basics.ts';
import type { Lesson } from './lesson.ts';
import { puzzles } from './puzzles.ts';

const path = '/learn/realms';

export const courses: readonly Course<Lesson>[] = [
  {
    title: 'Tactics',
    about: 'Allies, scrapping, outposts and the reshuffle, a minute or so apiece.',
    path,
    lessons: basics,
  },
  { title: 'Puzzles', about: 'You can win this turn. Find the way.', path, lessons: puzzles },
];
