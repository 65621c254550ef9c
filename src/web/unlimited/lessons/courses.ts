import type { Course } from '../../learn/course.ts';
import { keywordLessons } from './keywords.ts';
import type { Lesson } from './lesson.ts';
import { triggerLessons } from './triggers.ts';
import { twinSunsLessons } from './twin-suns.ts';

const path = '/learn/lesson';

export const courses: readonly Course<Lesson>[] = [
  { title: 'Keywords', about: 'One small puzzle for each, a minute or so apiece.', path, lessons: keywordLessons },
  {
    title: 'Triggers',
    about: 'What happens first, and who decides. Best taken in order.',
    path,
    lessons: triggerLessons,
  },
  { title: 'Twin Suns', about: 'What changes with three or four at the table.', path, lessons: twinSunsLessons },
];

export const lessons: readonly Lesson[] = courses.flatMap((course) => course.lessons);
