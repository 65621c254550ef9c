import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { LONGEST_NAME } from '../../../../unlimited/decks/deck-list.ts';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import { dateText } from '../../../kit/date-text.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { Menu } from '../../../kit/menu.tsx';
import { DeckSummary } from '../deck-summary.tsx';
import { ExportDialog } from '../exchange/export-dialog.tsx';
import { PlayButton } from '../play-button.tsx';
import type { SavedDeck } from './library-file.ts';
import { freshId, saveDeck } from './store.ts';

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

export function SavedTile({ deck, onDelete }: { deck: SavedDeck; onDelete: () => void }): ReactNode {
  const [dialog, setDialog] = useState<'rename' | 'export'>();
  const [, navigate] = useLocation();
  const { id, list, format, unread, savedAt } = deck;
  const copy = (): void =>
    saveDeck({ ...deck, id: freshId(), list: { ...list, name: `Copy of ${titleOf(list)}`.slice(0, LONGEST_NAME) } });
  const takeToLab = async (): Promise<void> => {
    await (await import('../../lab/bench.ts')).chooseDeck(id);
    navigate('/lab');
  };
  const items = [
    { label: 'Take to the lab', onSelect: takeToLab },
    { label: 'Simulate', onSelect: () => navigate(`/decks/simulate/${id}`) },
    { label: 'Rename', onSelect: () => setDialog('rename') },
    { label: 'Copy', onSelect: copy },
    { label: 'Export', onSelect: () => setDialog('export') },
    { label: 'Delete', onSelect: onDelete, danger: true },
  ];
  return (
    <article className="deck-tile" aria-label={titleOf(list)}>
      <Link href={`/decks/edit/${id}`}>
        <DeckSummary list={list} format={format} unread={unread} note={`Changed ${dateText(savedAt)}`} />
      </Link>
      <div className="row">
        <PlayButton list={list} unread={unread}>
          Play
        </PlayButton>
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
      {dialog === 'export' && <ExportDialog list={list} unread={unread} onClose={() => setDialog(undefined)} />}
    </article>
  );
}
