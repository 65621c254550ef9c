import { type ReactNode, useState } from 'react';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { FORMATS } from '../../../unlimited/decks/formats.ts';
import { starters, twinSunsStarters } from '../../../unlimited/decks/starters.ts';
import type { UnreadLine } from '../../../unlimited/decks/unread.ts';
import { titleOf } from '../../../unlimited/decks/write.ts';
import { tournamentLists } from '../../../unlimited/field/tournament-lists.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Segments } from '../../kit/segments.tsx';
import type { DeckPickerProps } from './deck-picker.tsx';
import { DeckSummary } from './deck-summary.tsx';
import { PasteBox } from './exchange/paste-box.tsx';
import { addDeck, useLibrary } from './library/store.ts';
import { isPlayableList, obstaclesTo } from './unplayable.ts';

const SOURCES = [
  ['mine', 'My decks'],
  ['starters', 'Starter decks'],
  ['tournament', 'Tournament lists'],
  ['paste', 'Paste a deck'],
] as const;

export function PickerDialog({
  label,
  format,
  onChange,
  onClose,
}: DeckPickerProps & { onClose: () => void }): ReactNode {
  const { decks } = useLibrary();
  const [source, setSource] = useState<(typeof SOURCES)[number][0]>(decks.length > 0 ? 'mine' : 'starters');
  const leaders = format ? FORMATS[format].leaders : 1;
  const [refusal, setRefusal] = useState('');
  /** Whether it was taken. */
  const pick = (list: DeckList, unread?: readonly UnreadLine[]): boolean => {
    const obstacles = obstaclesTo(list, unread, leaders);
    setRefusal(obstacles.join(' '));
    if (obstacles.length > 0) return false;
    onChange(list.name ? list : { ...list, name: titleOf(list) });
    onClose();
    return true;
  };
  const shipped = source === 'tournament' ? tournamentLists.toReversed() : starters;
  const offered: readonly { id: string; list: DeckList; unread?: readonly UnreadLine[] }[] =
    source === 'mine' ? decks : leaders === 2 ? twinSunsStarters : shipped.filter(({ list }) => isPlayableList(list));
  return (
    <Dialog title={label} wide onClose={onClose}>
      <Segments
        label="Where from"
        options={SOURCES.filter(([each]) => each !== 'tournament' || leaders !== 2)}
        value={source}
        onChange={(next) => {
          setSource(next);
          setRefusal('');
        }}
      />
      {refusal && (
        <p role="alert" className="error">
          {refusal}
        </p>
      )}
      {source === 'paste' ? (
        <PasteBox
          action="Use this deck"
          format={format}
          onDeck={(list, builtFor) => pick(list) && addDeck(list, builtFor)}
        />
      ) : (
        <div className="deck-grid">
          {offered.map(({ id, list, unread }) => (
            <button key={id} type="button" className="deck-tile" onClick={() => pick(list, unread)}>
              <DeckSummary
                list={list}
                format={format ?? (source === 'tournament' ? 'premier' : undefined)}
                unread={unread}
              />
            </button>
          ))}
          {offered.length === 0 && <p className="muted">No decks yet. Paste one, or build one under Decks.</p>}
        </div>
      )}
    </Dialog>
  );
}
