import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { games } from '../games.ts';
import { Confirm } from '../kit/dialog.tsx';
import { deleteSave, listSaves, type SaveSummary } from '../solo/saves.ts';

const SHOWN_AT_FIRST = 2;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const listPlayed = async (): Promise<SaveSummary[]> => (await listSaves()).filter(({ replayOnly }) => !replayOnly);

export function SavedGames(): ReactNode {
  const [saves, setSaves] = useState<readonly SaveSummary[]>([]);
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<SaveSummary>();
  // Without storage there is nothing to list; the table says so when a game cannot be saved.
  useEffect(() => void listPlayed().then(setSaves, () => {}), []);
  if (saves.length === 0) return null;
  const shown = all ? saves : saves.filter(({ finished }) => !finished).slice(0, SHOWN_AT_FIRST);
  const remove = ({ id }: SaveSummary): void => void deleteSave(id).then(listPlayed).then(setSaves);
  return (
    <section className="saved-games" aria-label="Saved games">
      {shown.map((save) => (
        <div key={save.id} className="saved-game">
          <p>
            <b>{save.label}</b>
            <small className="muted">
              {games[save.game]?.title} · {when.format(save.savedAt)}
            </small>
          </p>
          <Link href={`/solo/${save.id}`} className="button">
            {save.finished ? 'Result' : 'Continue'}
          </Link>
          <button type="button" className="forget" aria-label={`Delete ${save.label}`} onClick={() => setDoomed(save)}>
            ×
          </button>
        </div>
      ))}
      {shown.length < saves.length && (
        <button type="button" className="pill" onClick={() => setAll(true)}>
          All saved games ({saves.length})
        </button>
      )}
      {doomed && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.label}
        </Confirm>
      )}
    </section>
  );
}
