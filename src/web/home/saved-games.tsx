import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { games } from '../games.ts';
import { dateText } from '../kit/date-text.ts';
import { DeleteButton } from '../kit/delete-button.tsx';
import { Icon } from '../kit/icon.tsx';
import { deleteSave, listSaves, type SaveSummary } from '../solo/saves.ts';
import { companyOf, standingOf } from './save-words.ts';

const SHOWN_AT_FIRST = 4;

/** Those that can be continued come first. */
const listPlayed = async (): Promise<SaveSummary[]> =>
  (await listSaves()).filter(({ replayOnly }) => !replayOnly).sort((a, b) => Number(a.finished) - Number(b.finished));

function SavedGame({ save, onDelete }: { save: SaveSummary; onDelete: () => void }): ReactNode {
  const game = games[save.game];
  return (
    <li className="saved-game">
      {game && <Icon name={game.icon} />}
      <p>
        <b>{save.label}</b>
        <small>
          <b>{standingOf(save)}</b> · {companyOf(save)}
        </small>
        <small className="muted">
          {game?.shortTitle} · {dateText(save.savedAt)}
        </small>
      </p>
      <Link href={`/solo/${save.id}`} className="button">
        {save.finished ? 'Result' : 'Continue'}
      </Link>
      <DeleteButton name={save.label} kind="game" onDelete={onDelete}>
        {save.label}
      </DeleteButton>
    </li>
  );
}

export function SavedGames(): ReactNode {
  const [saves, setSaves] = useState<readonly SaveSummary[]>([]);
  const [all, setAll] = useState(false);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    // Without storage there is nothing to list; the table says so when a game cannot be saved.
    const list = (): void => void listPlayed().then(setSaves, () => {});
    list();
    // Another tab may have played or deleted one meanwhile.
    addEventListener('focus', list);
    return () => removeEventListener('focus', list);
  }, []);
  if (saves.length === 0) return null;
  const shown = all ? saves : saves.slice(0, SHOWN_AT_FIRST);
  const remove = ({ id }: SaveSummary): void =>
    void deleteSave(id)
      .then(listPlayed)
      .then(setSaves, (error: Error) => setFault(`The game could not be deleted. ${error.message}`));
  return (
    <section className="stack home-shelf" aria-label="Saved games">
      <h2>Your games</h2>
      {fault && (
        <p className="error" role="alert">
          {fault}
        </p>
      )}
      <ul className="saved-games">
        {shown.map((save) => (
          <SavedGame key={save.id} save={save} onDelete={() => remove(save)} />
        ))}
      </ul>
      {shown.length < saves.length && (
        <button type="button" className="pill" onClick={() => setAll(true)}>
          All saved games ({saves.length})
        </button>
      )}
    </section>
  );
}
