/** Chooses a deck for a game. It is light: the card tables load only when it is opened. */
import './deck-picker.css';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import type { FormatId } from '../../../unlimited/decks/formats.ts';

const PickerDialog = lazy(async () => ({ default: (await import('./picker-dialog.tsx')).PickerDialog }));

export interface DeckPickerProps {
  label: string;
  value: DeckList;
  /** The list always has a name, and is whole enough to play. */
  onChange: (list: DeckList) => void;
  /** Each deck then shows whether it is legal. */
  format?: FormatId | undefined;
}

export function DeckPicker(props: DeckPickerProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="field deck-picker" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{props.label}</span>
        <span className="deck-picked">{props.value.name}</span>
      </button>
      <Suspense>{open && <PickerDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
