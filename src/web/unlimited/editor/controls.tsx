/** The small controls of the editor, each large enough for a thumb. */
import type { ReactNode } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { fullName } from '../../../unlimited/facts.ts';
import { usePeek } from '../../kit/peek.tsx';

interface CounterProps {
  label: string;
  value: number;
  most?: number;
  onChange: (value: number) => void;
}

export function Counter({ label, value, most = 99, onChange }: CounterProps): ReactNode {
  const set = (next: number): void => onChange(Math.max(0, Math.min(next, most)));
  return (
    <span className="counter">
      <span aria-hidden>{label}</span>
      <button type="button" aria-label={`${label}: one less`} onClick={() => set(value - 1)}>
        −
      </button>
      <input
        aria-label={label}
        inputMode="numeric"
        value={value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => set(Number(target.value.replace(/\D/g, '')))}
      />
      <button type="button" aria-label={`${label}: one more`} onClick={() => set(value + 1)}>
        +
      </button>
    </span>
  );
}

export function AddButton({ what, onClick }: { what: string; onClick: () => void }): ReactNode {
  return (
    <button type="button" className="add-button" aria-label={`Add ${what.toLowerCase()}`} onClick={onClick}>
      + {what}
    </button>
  );
}

/** One card of a list, with a button that takes it away. */
export function Chip({
  id,
  note,
  onRemove,
}: {
  id: string;
  note?: string | undefined;
  onRemove: () => void;
}): ReactNode {
  const { facts } = faceOf(id);
  return (
    <span className="card-chip">
      <span {...usePeek(id)}>
        {facts.title} {note && <small className="muted">{note}</small>}
      </span>
      <button type="button" aria-label={`Remove ${fullName(facts)}`} onClick={onRemove}>
        ×
      </button>
    </span>
  );
}
