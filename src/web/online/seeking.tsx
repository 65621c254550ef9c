/** Waiting for one opponent: whoever asks for a quick match, or the one who was challenged. */
import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'wouter';
import type { TableView } from '../../protocol/messages.ts';
import { Page } from '../kit/page.tsx';
import { ask } from './connection.ts';
import { ConnectionBanner } from './online-gate.tsx';
import { TaskButton, useTask } from './use-task.tsx';
import { termsInWords } from './wording.ts';

const LOOK_EVERY_MS = 4000;

export function Seeking({ table }: { table: TableView }): ReactNode {
  const { id, invited, quick, terms } = table;
  const [, navigate] = useLocation();
  const task = useTask();
  const widens = quick && terms.rated;
  useEffect(() => {
    if (!widens) return;
    // If it finds someone, this table closes and names the other.
    const timer = setInterval(() => ask({ type: 'keep-looking', table: id }).catch(() => {}), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [widens, id]);
  const cancel = async (): Promise<void> => {
    await ask({ type: 'cancel', table: id });
    navigate('/online', { replace: true });
  };
  return (
    <Page title={invited ? `Waiting for ${invited.name}` : 'Looking for an opponent'}>
      <ConnectionBanner />
      <section className="panel stack seeking">
        <span className="seeking-ring" aria-hidden />
        <p>{termsInWords(table)}</p>
        <p className="muted">
          {invited
            ? 'Your challenge has been sent. The game starts when it is accepted.'
            : 'Keep this page open: the game starts when someone asks for the same.'}
          {widens && ' A near rating is preferred, less so the longer you wait.'}
        </p>
        <TaskButton task={task} job={cancel} look="large">
          {invited ? 'Withdraw the challenge' : 'Cancel'}
        </TaskButton>
        {task.failure}
      </section>
    </Page>
  );
}
