import type { ReactNode } from 'react';

interface StepperProps {
  /** What is being counted, for those who cannot see what it stands beside. */
  name: string;
  onStep: (change: number) => void;
  count: number;
  children?: ReactNode;
}

export function Stepper({ name, count, onStep, children = count }: StepperProps): ReactNode {
  return (
    <span className={`stepper ${count > 0 ? 'held' : ''}`}>
      <button type="button" aria-label={`Remove ${name}`} disabled={count === 0} onClick={() => onStep(-1)}>
        −
      </button>
      <b>{children}</b>
      <button type="button" aria-label={`Add ${name}`} onClick={() => onStep(1)}>
        +
      </button>
    </span>
  );
}
