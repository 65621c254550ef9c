import './segments.css';
import type { ReactNode } from 'react';

interface SegmentsProps<T> {
  label: string;
  options: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange: (value: T) => void;
  className?: string;
}

/** One of a few, side by side. */
export function Segments<T extends string>({
  label,
  options,
  value,
  onChange,
  className = '',
}: SegmentsProps<T>): ReactNode {
  return (
    <fieldset className={`segments ${className}`} aria-label={label}>
      {options.map(([each, text]) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => onChange(each)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
