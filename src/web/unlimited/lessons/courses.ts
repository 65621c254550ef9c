import type { Course } from '../../learn/course.ts';
import { keywordLessons } from './keywords.ts';
import type { Lesson } from './lesson.ts';
import { triggerLessons } from './triggers.ts';

const path = '/learn/lesson';

export const courses: readonly Course<Lesson>[] = [
  { title: 'Keywords', about: 'One small puzzle for each, a minute or so apiece.', path, lessons: keywordLessons },
  {
    title: 'Triggers',
    about: 'What happens first, and who decides. Best taken in order.',
    path,
    lessons: triggerLessons,
  },
];

export const lessons: readonly Lesson[] = courses.flatMap((course) => course.lessons);
