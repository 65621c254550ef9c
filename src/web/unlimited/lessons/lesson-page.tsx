import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import { unlimitedGame } from '../../../table/games/unlimited.ts';
import { LocalTable } from '../../../table/local-table.ts';
import { Loading, Notice } from '../../kit/page.tsx';
import { answersIn, openPractice } from '../../learn/practice-table.ts';
import { markDone } from '../../learn/progress.ts';
import { usePractice } from '../../learn/use-practice.ts';
import { TableScreen } from '../../table/table-screen.tsx';
import { useSnapshot } from '../../table/use-snapshot.ts';
import { lessons } from './courses.ts';
import { judge } from './judge.ts';
import { type Lesson, positionOf } from './lesson.ts';
import { type Help, LessonCoach } from './lesson-coach.tsx';

interface AttemptProps {
  lesson: Lesson;
  help: Help;
  setHelp: (help: Help) => void;
  retry: () => void;
}

function Attempt({ lesson, ...coaching }: AttemptProps): ReactNode {
  const [, navigate] = useLocation();
  const open = useCallback(() => {
    const practice = openPractice(unlimitedGame, { position: positionOf(lesson) }, () => lesson.wishes ?? []);
    return new LocalTable(practice, { save: () => undefined, botPause: 0 });
  }, [lesson]);
  const table = usePractice(open);
  const snapshot = useSnapshot(table);
  const verdict = useMemo(
    () => table && snapshot && judge(unlimitedGame, lesson, answersIn(table.record())),
    [table, snapshot, lesson],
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
      banner={<LessonCoach lesson={lesson} verdict={verdict} snapshot={snapshot} {...coaching} />}
      menu={[{ label: 'All lessons', onSelect: () => navigate('/learn') }]}
    />
  );
}

export function LessonPage(): ReactNode {
  const { id } = useParams();
  const [attempt, setAttempt] = useState(0);
  const [help, setHelp] = useState<Help>('none');
  const lesson = lessons.find((each) => each.id === id);
  if (!lesson) return <Notice title="No such lesson">There is no lesson “{id}”.</Notice>;
  return <Attempt key={attempt} lesson={lesson} help={help} setHelp={setHelp} retry={() => setAttempt(attempt + 1)} />;
}
