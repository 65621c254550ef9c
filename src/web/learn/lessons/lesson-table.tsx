import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import { LocalTable } from '../../../table/local-table.ts';
import { Loading, Notice } from '../../kit/page.tsx';
import { TableScreen } from '../../table/table-screen.tsx';
import { useSnapshot } from '../../table/use-snapshot.ts';
import { answersIn, openPractice } from '../practice-table.ts';
import { markDone } from '../progress.ts';
import { usePractice } from '../use-practice.ts';
import { judge } from './judge.ts';
import { type Help, LessonCoach } from './lesson-coach.tsx';
import type { Lesson, School } from './school.ts';

interface AttemptProps {
  school: School;
  lesson: Lesson;
  help: Help;
  setHelp: (help: Help) => void;
  retry: () => void;
}

function Attempt({ school, lesson, ...coaching }: AttemptProps): ReactNode {
  const [, navigate] = useLocation();
  const open = useCallback(() => {
    const practice = openPractice(school.game, school.startOf(lesson), () => lesson.wishes ?? []);
    return new LocalTable(practice, { save: () => undefined, botPause: 0 });
  }, [school, lesson]);
  const table = usePractice(open);
  const snapshot = useSnapshot(table);
  const verdict = useMemo(
    () => table && snapshot && judge(school, lesson, answersIn(table.record())),
    [table, snapshot, school, lesson],
  );
  const met = verdict?.state === 'met';
  useEffect(() => {
    if (met) markDone(lesson.id);
  }, [met, lesson]);
  if (!table || !snapshot || !verdict) return <Loading />;

  // The coach tells how it ended, where a result screen would cover the table that shows why.
  const { result: _, ...withoutResult } = snapshot;
  return (
    <TableScreen
      client={table}
      pauses="all"
      snapshot={withoutResult}
      title={`${lesson.title} · Stardeck`}
      banner={
        <LessonCoach courses={school.courses} lesson={lesson} verdict={verdict} snapshot={snapshot} {...coaching} />
      }
      menu={[{ label: 'All lessons', onSelect: () => navigate('/learn') }]}
    />
  );
}

/** The lesson that the address names. */
export function LessonTable({ school }: { school: School }): ReactNode {
  const { id } = useParams();
  const [attempt, setAttempt] = useState(0);
  const [help, setHelp] = useState<Help>('none');
  const lesson = school.courses.flatMap(({ lessons }) => lessons).find((each) => each.id === id);
  if (!lesson) return <Notice title="No such lesson">There is no lesson “{id}”.</Notice>;
  return (
    <Attempt
      key={attempt}
      school={school}
      lesson={lesson}
      help={help}
      setHelp={setHelp}
      retry={() => setAttempt(attempt + 1)}
    />
  );
}
