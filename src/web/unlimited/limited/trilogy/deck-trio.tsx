/** Chooses three decks, and says at once why they cannot be played together. */
import './trilogy.css';
import type { ReactNode } from 'react';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { type TrilogyCards, trilogyProblems } from '../../../../unlimited/limited/trilogy.ts';
import type { Editing } from '../../../online/offers.ts';
import { DeckPicker } from '../../decks/deck-picker.tsx';

const MOST_SHOWN = 5;

export function DeckTrio({
  label,
  cards,
  value,
  onChange,
}: Editing<readonly DeckList[]> & { label: string; cards: TrilogyCards }): ReactNode {
  const problems = trilogyProblems(value, cards);
  return (
    <div className="stack deck-trio">
      <div>
        {[...value.entries()].map(([place, list]) => (
          <DeckPicker
            key={place}
            label={`${label} ${place + 1}`}
            format={cards}
            value={list}
            onChange={(chosen) => onChange(value.with(place, chosen))}
          />
        ))}
      </div>
      {problems.length > 0 && (
        <div className="error" role="alert">
          {problems.slice(0, MOST_SHOWN).map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
          {problems.length > MOST_SHOWN && <p>And {problems.length - MOST_SHOWN} more.</p>}
        </div>
      )}
    </div>
  );
}
