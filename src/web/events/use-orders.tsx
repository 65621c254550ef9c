import { type ReactNode, useState } from 'react';
import { Confirm, Dialog } from '../kit/dialog.tsx';
import { Failure } from '../online/use-task.tsx';

interface Question {
  readonly title: string;
  readonly action: string;
  readonly warning: string;
}

export interface Orders {
  /** With a `question`, only once that has been answered. */
  give(job: () => Promise<unknown>, question?: Question): void;
  readonly dialog: ReactNode;
}

/** For what is chosen from a menu, which leaves no place to ask first or to show a refusal. */
export function useOrders(): Orders {
  const [asking, setAsking] = useState<Question & { job: () => Promise<unknown> }>();
  const [refusal, setRefusal] = useState<string>();
  const run = (job: () => Promise<unknown>): void => void job().catch(({ message }: Error) => setRefusal(message));
  return {
    give: (job, question) => (question ? setAsking({ ...question, job }) : run(job)),
    dialog: (
      <>
        {asking && (
          <Confirm
            title={asking.title}
            action={asking.action}
            onConfirm={() => run(asking.job)}
            onClose={() => setAsking(undefined)}
          >
            {asking.warning}
          </Confirm>
        )}
        {refusal && (
          <Dialog title="That was not done" onClose={() => setRefusal(undefined)}>
            <Failure message={refusal} />
          </Dialog>
        )}
      </>
    ),
  };
}
