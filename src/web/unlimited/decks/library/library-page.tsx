import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { counted } from '../../../../core/text.ts';
import { today } from '../../../../unlimited/decks/days.ts';
import { LONGEST_NAME } from '../../../../unlimited/decks/deck-list.ts';
import { shareLink } from '../../../../unlimited/decks/share-link.ts';
import { starters } from '../../../../unlimited/decks/starters.ts';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { download } from '../../../kit/download.ts';
import { FileButton } from '../../../kit/file-button.tsx';
import { Menu } from '../../../kit/menu.tsx';
import { Page } from '../../../kit/page.tsx';
import { readTextFile } from '../../../kit/read-file.ts';
import { useFileDrop } from '../../../kit/use-file-drop.ts';
import { DeckSummary } from '../deck-summary.tsx';
import { ExportDialog } from '../exchange/export-dialog.tsx';
import { PasteBox } from '../exchange/paste-box.tsx';
import { PlayButton } from '../play-button.tsx';
import { looksLikeLibrary, readLibrary, type SavedDeck, writeLibrary } from './library-file.ts';
import { addDeck, deleteDeck, freshId, restoreDecks, saveDeck, undeleteDeck, useLibrary } from './store.ts';

/** About what a browser will store. */
const LARGEST_BACKUP = 5 * 1024 * 1024;

function RenameDialog({ deck, onClose }: { deck: SavedDeck; onClose: () => void }): ReactNode {
  const rename = (form: FormData): void => {
    saveDeck({ ...deck, list: { ...deck.list, name: String(form.get('name')).trim() } });
    onClose();
  };
  return (
    <Dialog title="Rename" onClose={onClose}>
      <form className="stack" action={rename}>
        <input name="name" aria-label="Deck name" maxLength={LONGEST_NAME} defaultValue={titleOf(deck.list)} />
        <div className="row dialog-actions">
          <button type="submit" className="button primary">
            Rename
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function SavedTile({ deck, onDelete }: { deck: SavedDeck; onDelete: () => void }): ReactNode {
  const [dialog, setDialog] = useState<'rename' | 'export'>();
  const [, navigate] = useLocation();
  const { id, list, format } = deck;
  const copy = (): void =>
    saveDeck({ ...deck, id: freshId(), list: { ...list, name: `Copy of ${titleOf(list)}`.slice(0, LONGEST_NAME) } });
  const items = [
    { label: 'Simulate', onSelect: () => navigate(`/decks/simulate/${id}`) },
    { label: 'Rename', onSelect: () => setDialog('rename') },
    { label: 'Copy', onSelect: copy },
    { label: 'Export', onSelect: () => setDialog('export') },
    { label: 'Delete', onSelect: onDelete, danger: true },
  ];
  return (
    <article className="deck-tile" aria-label={titleOf(list)}>
      <Link href={`/decks/edit/${id}`}>
        <DeckSummary list={list} format={format} />
      </Link>
      <div className="row">
        <PlayButton list={list}>Play</PlayButton>
        <Link href={`/decks/edit/${id}`} className="button">
          Edit
        </Link>
        <Menu items={items}>
          <button type="button" className="button">
            More
          </button>
        </Menu>
      </div>
      {dialog === 'rename' && <RenameDialog deck={deck} onClose={() => setDialog(undefined)} />}
      {dialog === 'export' && <ExportDialog list={list} onClose={() => setDialog(undefined)} />}
    </article>
  );
}

export function LibraryPage(): ReactNode {
  const { decks, fault } = useLibrary();
  const [, navigate] = useLocation();
  const [importing, setImporting] = useState<{ file?: File }>();
  const [deleted, setDeleted] = useState<readonly SavedDeck[]>([]);
  const [note, setNote] = useState<string>();

  const restore = async (file: File): Promise<void> => {
    if (file.size > LARGEST_BACKUP) return setNote(`${file.name} is over 5 MB, which is too large for a deck library.`);
    try {
      const backup = readLibrary(await readTextFile(file));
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

  const remove = (deck: SavedDeck): void => {
    deleteDeck(deck.id);
    setDeleted([...deleted, deck]);
  };
  const undo = (deck: SavedDeck): void => {
    undeleteDeck(deck);
    setDeleted(deleted.filter((each) => each !== deck));
  };
  return (
    <Page title="Decks">
      <div className="row library-actions">
        <button type="button" className="button primary large" onClick={() => navigate(`/decks/edit/${freshId()}`)}>
          New deck
        </button>
        <button type="button" className="button large" onClick={() => setImporting({})}>
          Import
        </button>
        <Link href="/decks/simulate" className="button large">
          Simulate
        </Link>
        <span className="row">
          <button
            type="button"
            className="button"
            disabled={decks.length === 0}
            onClick={() => download(`stardeck-decks-${today()}.json`, writeLibrary(decks))}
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
        {deleted.map((deck) => (
          <p key={deck.id}>
            Deleted “{titleOf(deck.list)}”.
            <button type="button" className="button" onClick={() => undo(deck)}>
              Undo
            </button>
          </p>
        ))}
      </div>
      {decks.length === 0 && (
        <p className="muted">
          Your Star Wars: Unlimited decks are kept in this browser. Build one, import one from another site, or start
          from a starter deck.
        </p>
      )}
      <div className="deck-grid">
        {decks.map((deck) => (
          <SavedTile key={deck.id} deck={deck} onDelete={() => remove(deck)} />
        ))}
      </div>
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
            onDeck={(list, unread) => navigate(`/decks/edit/${addDeck(list, unread)}`)}
          />
        </Dialog>
      )}
    </Page>
  );
}
