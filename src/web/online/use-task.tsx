import { type ReactNode, useState } from 'react';

export interface Task {
  /** Does nothing while an earlier job runs. */
  run(job: () => Promise<unknown>): void;
  readonly busy: boolean;
  /** Why the last job failed, ready to show. */
  readonly failure: ReactNode;
}

export function useTask(): Task {
  const [busy, setBusy] = useState(false);
  const [message, setMessage] = useState<string>();
  return {
    busy,
    run(job) {
      if (busy) return;
      setBusy(true);
      setMessage(undefined);
      job()
        .catch((error: Error) => setMessage(error.message))
        .finally(() => setBusy(false));
    },
    failure: message && (
      <p className="error online-failure" role="alert">
        {message}
      </p>
    ),
  };
}
