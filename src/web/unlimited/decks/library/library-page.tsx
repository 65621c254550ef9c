import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { counted } from '../../../../core/text.ts';
import { today } from '../../../../unlimited/decks/days.ts';
import { shareLink } from '../../../../unlimited/decks/share-link.ts';
import { starters } from '../../../../unlimited/decks/starters.ts';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { download } from '../../../kit/download.ts';
import { FileButton } from '../../../kit/file-button.tsx';
import { Page } from '../../../kit/page.tsx';
import { readTextFile } from '../../../kit/read-file.ts';
import { useFileDrop } from '../../../kit/use-file-drop.ts';
import { DeckSummary } from '../deck-summary.tsx';
import { PasteBox } from '../exchange/paste-box.tsx';
import { DeletedDecks } from './deleted-decks.tsx';
import { findDecks, ORDERS, type Order } from './find-decks.ts';
import { looksLikeLibrary, readLibrary, writeLibrary } from './library-file.ts';
import { SavedTile } from './saved-tile.tsx';
import { addDeck, deleteDeck, freshId, restoreDecks, undeleteDeck, useLibrary } from './store.ts';

/** About what a browser will store. */
const LARGEST_BACKUP = 5 * 1024 * 1024;

export function LibraryPage(): ReactNode {
  const { decks, deleted, fault } = useLibrary();
  const [, navigate] = useLocation();
  const [importing, setImporting] = useState<{ file?: File }>();
  const [deletedId, setDeletedId] = useState<string>();
  const [text, setText] = useState('');
  const [order, setOrder] = useState<Order>('latest');
  const [note, setNote] = useState<string>();

  const justDeleted = deleted.find(({ id }) => id === deletedId);
  const found = findDecks(decks, text, order);

  const remove = (id: string): void => {
    deleteDeck(id);
    setDeletedId(id);
  };
  const restore = async (file: File): Promise<void> => {
    if (file.size > LARGEST_BACKUP) return setNote(`${file.name} is over 5 MB, which is too large for a deck library.`);
    try {
      const backup = readLibrary(await readTextFile(file)).decks;
      const added = restoreDecks(backup);
      setNote(
        `Restored ${counted(added, 'deck')}${added < backup.length ? `; ${backup.length - added} already here` : ''}.`,
      );
    } catch (error) {
      setNote(`${file.name}: ${(error as Error).message}`);
    }
  };
  const takeDropped = async (file: File): Promise<void> => {
    const start = await file
      .slice(0, 200)
      .text()
      .catch(() => '');
    return looksLikeLibrary(start) ? restore(file) : setImporting({ file });
  };
  useFileDrop(importing ? undefined : takeDropped);

  return (
    <Page title="Decks">
      <div className="row library-actions">
        <button type="button" className="button primary large" onClick={() => navigate(`/decks/edit/${freshId()}`)}>
          New deck
        </button>
        <button type="button" className="button large" onClick={() => setImporting({})}>
          Import
        </button>
        <span className="row">
          <small className="muted">
            Without an account, decks are kept only in this browser, which may clear them.
          </small>
          <button
            type="button"
            className="button"
            disabled={decks.length === 0}
            onClick={() => download(`stardeck-decks-${today()}.json`, writeLibrary({ decks, deleted: [] }))}
          >
            Back up
          </button>
          <FileButton onFile={restore}>Restore</FileButton>
        </span>
      </div>
      {fault && (
        <p role="alert" className="error">
          {fault}
        </p>
      )}
      <div role="status" className="library-notes">
        {note && <p>{note}</p>}
        {justDeleted && (
          <p>
            Deleted “{titleOf(justDeleted.list)}”.
            <button type="button" className="button" onClick={() => undeleteDeck(justDeleted)}>
              Undo
            </button>
          </p>
        )}
      </div>
      {decks.length === 0 && (
        <p className="muted">
          Your Star Wars: Unlimited decks will be here. Build one, import one from another site, or start from a starter
          deck.
        </p>
      )}
      {decks.length > 0 && (
        <div className="row library-search">
          <input
            type="search"
            aria-label="Search decks"
            placeholder="Search by name or card"
            maxLength={200}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <select aria-label="Order" value={order} onChange={({ target }) => setOrder(target.value as Order)}>
            {Object.entries(ORDERS).map(([id, { label }]) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </div>
      )}
      {decks.length > 0 && found.length === 0 && <p className="muted">None of your decks matches.</p>}
      <div className="deck-grid">
        {found.map((deck) => (
          <SavedTile key={deck.id} deck={deck} onDelete={() => remove(deck.id)} />
        ))}
      </div>
      <DeletedDecks decks={deleted} />
      <h2>Starter decks</h2>
      <div className="deck-grid">
        {starters.map(({ id, list }) => (
          <a key={id} href={shareLink(list, '')} className="deck-tile">
            <DeckSummary list={list} />
          </a>
        ))}
      </div>
      {importing && (
        <Dialog title="Import a deck" className="deck-dialog" onClose={() => setImporting(undefined)}>
          <PasteBox
            action="Import"
            partial
            file={importing.file}
            onDeck={(list, format, unread) => navigate(`/decks/edit/${addDeck(list, format, unread)}`)}
          />
        </Dialog>
      )}
    </Page>
  );
}
