import { type ReactNode, useRef, useState } from 'react';

export interface Task {
  /** Does nothing while an earlier job runs. */
  run(job: () => Promise<unknown>): void;
  readonly busy: boolean;
  /** Why the last job failed, ready to show. */
  readonly failure: ReactNode;
}

/** A message of many lines, as about an illegal deck, shows only its first until it is opened. */
export function Failure({ message }: { message: string }): ReactNode {
  const [first, ...rest] = message.split('\n');
  return (
    <div className="online-failure" role="alert">
      <span className="error">{first}</span>
      {rest.length > 0 && (
        <details>
          <summary>and {rest.length} more</summary>
          {rest.join('\n')}
        </details>
      )}
    </div>
  );
}

/** A failure is shown only while its `subjects`, such as the deck that was refused, stay equal. */
export function useTask(...subjects: unknown[]): Task {
  const [busy, setBusy] = useState(false);
  const isRunning = useRef(false);
  const [failed, setFailed] = useState<{ message: string; subjects: unknown[] }>();
  return {
    busy,
    run(job) {
      if (isRunning.current) return;
      isRunning.current = true;
      setBusy(true);
      setFailed(undefined);
      job()
        .catch(({ message }: Error) => setFailed({ message, subjects }))
        .finally(() => {
          isRunning.current = false;
          setBusy(false);
        });
    },
    failure: failed && JSON.stringify(failed.subjects) === JSON.stringify(subjects) && (
      <Failure message={failed.message} />
    ),
  };
}

interface TaskButtonProps {
  task: Task;
  job: () => Promise<unknown>;
  look?: string;
  children: ReactNode;
}

export function TaskButton({ task, job, look = '', children }: TaskButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${look}`} disabled={task.busy} onClick={() => task.run(job)}>
      {children}
    </button>
  );
}
