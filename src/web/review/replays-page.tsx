import './replays-page.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { games } from '../games.ts';
import { dateText } from '../kit/date-text.ts';
import { DeleteButton } from '../kit/delete-button.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { Page } from '../kit/page.tsx';
import { readTextFile } from '../kit/read-file.ts';
import { useFileDrop } from '../kit/use-file-drop.ts';
import { deleteSave, listSaves, type SaveSummary } from '../solo/saves.ts';
import { openReplay } from './open-replay.ts';

const listReplays = async (): Promise<SaveSummary[]> =>
  (await listSaves().catch(() => [])).filter(({ finished, replayOnly }) => finished || replayOnly);

export function ReplaysPage(): ReactNode {
  const [replays, setReplays] = useState<readonly SaveSummary[]>();
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => void listReplays().then(setReplays), []);
  const open = (file: File): void =>
    void readTextFile(file)
      .then((text) => openReplay(text))
      .catch((error: Error) => setRefusal(error.message));
  useFileDrop(open);
  return (
    <Page title="Replays">
      <p className="muted">
        Step through a finished game, see which moves cost most, and play on from any point. Your online games open from{' '}
        <Link href="/online">Online</Link>.
      </p>
      <div className="row">
        <FileButton onFile={open}>Open a record</FileButton>
        {refusal && (
          <span className="error" role="alert">
            {refusal}
          </span>
        )}
      </div>
      {replays?.length === 0 && (
        <p>
          No game has been finished in this browser yet. <Link href="/">Play one</Link>, and it will be listed here.
        </p>
      )}
      <ul className="replay-list">
        {replays?.map((save) => (
          <li key={save.id}>
            <Link href={`/replays/${save.id}`}>
              <b>{save.label}</b>
              <small className="muted">
                {games[save.game]?.title} · {dateText(save.savedAt)}
              </small>
            </Link>
            <DeleteButton
              name={save.label}
              kind="game"
              onDelete={() => void deleteSave(save.id).then(listReplays).then(setReplays)}
            >
              {save.label}
            </DeleteButton>
          </li>
        ))}
      </ul>
    </Page>
  );
}
