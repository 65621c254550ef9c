/** All that a thread or a worker on another machine can be given to do. */
import type { Learnt, Lesson } from './lesson.ts';
import { type Played, playTask, type Task } from './task.ts';

export type Work = Task | Lesson;
export type Done = Played | Learnt;

export async function doWork(work: Work): Promise<Done> {
  return 'setups' in work ? (await import('./lesson.ts')).learnLesson(work) : playTask(work);
}
