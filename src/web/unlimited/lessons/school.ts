import { unlimitedGame } from '../../../table/games/unlimited.ts';
import type { Unlimited } from '../../../unlimited/unlimited.ts';
import type { School } from '../../learn/lessons/school.ts';
import { courses } from './courses.ts';
import { type Lesson, positionOf } from './lesson.ts';

export const school: School<Unlimited, Lesson> = {
  game: unlimitedGame,
  courses,
  startOf: (lesson) => ({ position: positionOf(lesson) }),
  isOver: ({ phase, round }) => phase !== 'action' || round > 1,
};
