import { type ReactNode, useState } from 'react';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import { dateText } from '../../../kit/date-text.ts';
import { Confirm } from '../../../kit/dialog.tsx';
import { DeckSummary } from '../deck-summary.tsx';
import { MOST_DELETED } from './changes.ts';
import type { DeletedDeck } from './library-file.ts';
import { deleteForGood, undeleteDeck } from './store.ts';

export function DeletedDecks({ decks }: { decks: readonly DeletedDeck[] }): ReactNode {
  const [doomed, setDoomed] = useState<DeletedDeck>();
  return (
    <details className="deleted-decks" hidden={decks.length === 0}>
      <summary>Recently deleted · {decks.length}</summary>
      <p className="muted">The last {MOST_DELETED} are kept here. A backup does not hold them.</p>
      <div className="deck-grid">
        {decks.map((deck) => (
          <div key={`${deck.id} ${deck.deletedAt}`} className="deck-tile">
            <DeckSummary list={deck.list} note={`Deleted ${dateText(deck.deletedAt)}`} />
            <div className="row">
              <button type="button" className="button" onClick={() => undeleteDeck(deck)}>
                Bring back
              </button>
              <button type="button" className="button" onClick={() => setDoomed(deck)}>
                Delete for good
              </button>
            </div>
          </div>
        ))}
      </div>
      {doomed && (
        <Confirm
          title={`Delete “${titleOf(doomed.list)}” for good?`}
          action="Delete"
          onConfirm={() => deleteForGood(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </details>
  );
}
