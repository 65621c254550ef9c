import './delete-button.css';
import { type ReactNode, useState } from 'react';
import { Confirm } from './dialog.tsx';

interface DeleteButtonProps {
  /** The name of the row. */
  name: string;
  /** Such as "game", for "Delete this game?". */
  kind: string;
  onDelete: () => void;
  /** What would be lost. */
  children: ReactNode;
}

/** The cross at the end of a list's row. It asks first. */
export function DeleteButton({ name, kind, onDelete, children }: DeleteButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className="delete-button" aria-label={`Delete ${name}`} onClick={() => setAsking(true)}>
        ×
      </button>
      {asking && (
        <Confirm title={`Delete this ${kind}?`} action="Delete" onConfirm={onDelete} onClose={() => setAsking(false)}>
          {children}
        </Confirm>
      )}
    </>
  );
}
