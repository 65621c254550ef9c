import './toggle.css';
import type { ReactNode } from 'react';

interface ToggleProps {
  label: string;
  /** What is read aloud, where the label leans on a heading above it. */
  fullName?: string;
  help?: string;
  value: boolean;
  disabled?: boolean;
  onChange: (value: boolean) => void;
}

/** A choice that is on or off. */
export function Toggle({ label, fullName, help, value, disabled, onChange }: ToggleProps): ReactNode {
  return (
    <label className="toggle" title={help}>
      <input
        type="checkbox"
        aria-label={fullName}
        checked={value}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}
