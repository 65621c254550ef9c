import type { ReactNode } from 'react';
import { type Candidate, STARTERS, TOURNAMENT, useShelves } from './shelves.ts';

interface DeckSelectProps {
  label: string;
  /** A deck's id. */
  value: string;
  onChange: (id: string) => void;
}

export function DeckSelect({ label, value, onChange }: DeckSelectProps): ReactNode {
  const { mine, all } = useShelves();
  const group = (name: string, candidates: readonly Candidate[]): ReactNode =>
    candidates.length > 0 && (
      <optgroup label={name}>
        {candidates.map(({ id, name, playable }) => (
          <option key={id} value={id} disabled={!playable}>
            {name}
          </option>
        ))}
      </optgroup>
    );
  return (
    <label className="field">
      <span>{label}</span>
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {!all.some(({ id }) => id === value) && <option value={value}>Choose a deck</option>}
        {group('My decks', mine)}
        {group('Tournament lists', TOURNAMENT)}
        {group('Starter decks', STARTERS)}
      </select>
    </label>
  );
}
