import type { FormEvent, ReactNode } from 'react';
import { Dialog } from '../kit/dialog.tsx';
import { useTask } from './use-task.tsx';

/** Stops a form from being sent, and gives what was typed in each field. */
export function typedIn(event: FormEvent<HTMLFormElement>): (field: string) => string {
  event.preventDefault();
  const data = new FormData(event.currentTarget);
  return (field) => String(data.get(field) ?? '');
}

interface FormDialogProps {
  title: string;
  action: string;
  submit: (typed: (field: string) => string) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ title, action, submit, onClose, children }: FormDialogProps): ReactNode {
  const task = useTask();
  const send = (event: FormEvent<HTMLFormElement>): void => {
    const typed = typedIn(event);
    task.run(() => submit(typed).then(onClose));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={send}>
        {children}
        {task.failure}
        <button type="submit" className="button primary" disabled={task.busy}>
          {action}
        </button>
      </form>
    </Dialog>
  );
}
