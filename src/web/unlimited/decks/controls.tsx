/** Small controls that the deck pages share. */
import './decks.css';
import { type ReactNode, useRef } from 'react';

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

export function FileButton({ onFile, children }: { onFile: (file: File) => void; children: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // So that choosing the same file again is noticed.
          target.value = '';
        }}
      />
    </>
  );
}
