import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Snapshot } from '../../../table/client.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { Coach } from '../coach.tsx';
import { addressed, type Course, ruleOf } from '../course.ts';
import { controlFor, Pointer } from '../pointer.tsx';
import type { Verdict } from './judge.ts';
import type { Lesson } from './school.ts';

/** How much the learner has asked for: the hint, and then each move pointed out. */
export type Help = 'none' | 'hint' | 'pointer';

interface LessonCoachProps {
  courses: readonly Course[];
  lesson: Lesson;
  verdict: Verdict;
  snapshot: Snapshot;
  help: Help;
  setHelp: (help: Help) => void;
  retry: () => void;
}

const MORE_HELP = { none: ['hint', 'Hint'], hint: ['pointer', 'Show me'], pointer: ['none', 'No help'] } as const;

function Words({ lesson, verdict, snapshot, help }: LessonCoachProps): ReactNode {
  if (verdict.state === 'met') return <RichText text={lesson.moral} />;
  if (verdict.state === 'lost') return <RichText text={`**Hint:** ${lesson.hint}`} />;
  const astray = help === 'pointer' && snapshot.prompt && !verdict.next;
  const advice = astray
    ? 'The goal cannot be met this way: go back, or undo.'
    : help === 'none'
      ? lesson.brief
      : lesson.hint;
  return (
    <>
      <RichText text={advice} />{' '}
      <span className="coach-task">
        <RichText text={`**Goal:** ${lesson.task}`} />
      </span>
    </>
  );
}

export function LessonCoach(props: LessonCoachProps): ReactNode {
  const { courses, lesson, verdict, snapshot, help, setHelp, retry } = props;
  const { state } = verdict;
  const series = courses.find((course) => course.lessons.includes(lesson))?.lessons ?? [];
  const lessons = addressed(courses);
  const following = lessons[lessons.findIndex(({ id }) => id === lesson.id) + 1];
  const [moreHelp, offer] = MORE_HELP[help];
  const title = { open: lesson.title, met: `${lesson.title}: goal met`, lost: 'The goal can no longer be met' }[state];
  return (
    <>
      <Coach
        title={title}
        count={`${series.indexOf(lesson) + 1} of ${series.length}`}
        tone={state === 'open' ? undefined : state}
        game={snapshot.game}
        rule={ruleOf(lesson)}
        buttons={
          <>
            {state === 'open' && (
              <button type="button" className="button" onClick={() => setHelp(moreHelp)}>
                {offer}
              </button>
            )}
            <button type="button" className={`button ${state === 'lost' ? 'primary' : ''}`} onClick={retry}>
              Try again
            </button>
            <Link href={following?.address ?? '/learn'} className={`button ${state === 'met' ? 'primary' : ''}`}>
              {!following ? 'All lessons' : state === 'met' ? 'Next lesson' : 'Skip'}
            </Link>
          </>
        }
      >
        <Words {...props} />
      </Coach>
      {help === 'pointer' && verdict.next && (
        <Pointer key={snapshot.seq} selector={controlFor(verdict.next, verdict.second)} focus />
      )}
    </>
  );
}
