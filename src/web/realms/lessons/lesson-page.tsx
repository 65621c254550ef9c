import type { ReactNode } from 'react';
import { LessonTable } from '../../learn/lessons/lesson-table.tsx';
import { school } from './school.ts';

export const LessonPage = (): ReactNode => <LessonTable school={school} />;
