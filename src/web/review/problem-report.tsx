/** "Report a problem". Until the game is over the file is made only of what this screen was sent. */
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Snapshot } from '../../table/client.ts';
import type { GameRecord } from '../../table/record.ts';
import { loadReplaySupport } from '../games.ts';
import { Dialog } from '../kit/dialog.tsx';
import { download } from '../kit/download.ts';
import { fileStamp } from '../kit/file-stamp.ts';
import type { MenuItem } from '../kit/menu.tsx';
import { reportOf } from './report.ts';

const PROMPTS_KEPT = 20;

interface ReportDialogProps {
  seen: Snapshot;
  earlier: readonly Snapshot[];
  getRecord: (() => Promise<GameRecord>) | undefined;
  onClose: () => void;
}

function ReportDialog({ seen, earlier, getRecord, onClose }: ReportDialogProps): ReactNode {
  const [note, setNote] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const save = async (): Promise<void> => {
    const id = `report-${fileStamp()}`;
    const [replaySupport, record] = await Promise.all([loadReplaySupport(seen.game), getRecord?.()]);
    download(`${id}.json`, JSON.stringify(reportOf(replaySupport, { id, note, seen, earlier, record })));
    onClose();
  };
  return (
    <Dialog title="Report a problem" onClose={onClose}>
      <label className="field">
        <span>What went wrong, and what should have happened?</span>
        <textarea rows={4} maxLength={5000} value={note} onChange={({ target }) => setNote(target.value)} />
      </label>
      <p className="muted">
        {getRecord
          ? 'The file holds the whole game, with every card and the players’ names.'
          : 'The file holds the table and the log as you see them, and no card that is hidden from you.'}{' '}
        Nothing is sent: attach it to your report.
      </p>
      {refusal && (
        <p className="error" role="alert">
          {refusal}
        </p>
      )}
      <div className="row dialog-actions">
        <button
          type="button"
          className="button primary"
          onClick={() => save().catch((error: Error) => setRefusal(error.message))}
        >
          Save the file
        </button>
      </div>
    </Dialog>
  );
}

/** A line for a table's menu, and the dialog that it opens. `getRecord` is used only once the game is over. */
export function useProblemReport(
  snapshot: Snapshot,
  getRecord: (() => Promise<GameRecord>) | undefined,
): { item: MenuItem; dialog: ReactNode } {
  const prompts = useRef<readonly Snapshot[]>([]);
  const [moment, setMoment] = useState<{ seen: Snapshot; earlier: readonly Snapshot[] }>();
  useEffect(() => {
    const own = prompts.current.filter(({ viewer }) => viewer === snapshot.viewer);
    prompts.current = snapshot.prompt ? [...own.slice(-PROMPTS_KEPT), snapshot] : own;
  }, [snapshot]);
  return {
    item: { label: 'Report a problem', onSelect: () => setMoment({ seen: snapshot, earlier: prompts.current }) },
    dialog: moment && (
      <ReportDialog {...moment} getRecord={moment.seen.result && getRecord} onClose={() => setMoment(undefined)} />
    ),
  };
}
