import type { ReactNode } from 'react';
import { DeckSelect } from './deck-select.tsx';
import type { Candidate } from './shelves.ts';

interface DeckListChoiceProps {
  label: string;
  decks: readonly Pick<Candidate, 'id' | 'name'>[];
  onChange: (ids: readonly string[]) => void;
}

/** A few decks: one more is chosen from a list, and each has a button that takes it out. */
export function DeckListChoice({ label, decks, onChange }: DeckListChoiceProps): ReactNode {
  const ids = decks.map(({ id }) => id);
  return (
    <div className="row lab-chosen">
      <DeckSelect label={label} value="" onChange={(id) => onChange([...new Set([...ids, id])])} />
      {decks.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          className="pill"
          aria-label={`Take out ${name}`}
          onClick={() => onChange(ids.filter((other) => other !== id))}
        >
          <span>{name}</span> ×
        </button>
      ))}
    </div>
  );
}
