import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Result } from '../../core/rules.ts';
import { listed } from '../../core/text.ts';
import type { Snapshot } from '../../table/client.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { RichText } from '../kit/rich-text.tsx';

interface ResultDialogProps {
  snapshot: Snapshot;
  result: Result;
  ownScreen: boolean | undefined;
  onClose: () => void;
  children: ReactNode;
}

export function ResultDialog({ snapshot, result, ownScreen, onClose, children }: ResultDialogProps): ReactNode {
  const { players, viewer, log } = snapshot;
  const { winners, reason } = result;
  const names = listed(winners.map((seat) => players[seat]?.name ?? ''));
  const alone = typeof viewer === 'number' && (ownScreen || players.filter(({ bot }) => !bot).length === 1);
  const lost = alone ? !winners.includes(viewer) : winners.length === 0;
  let title = `${names} ${winners.length === 1 ? 'wins' : 'win'}`;
  if (winners.length === 0) title = 'A draw';
  else if (alone) title = lost ? 'Defeat' : 'Victory';
  const ending = log
    .filter((line) => line.depth === 0 && !line.heading)
    .slice(-2)
    .map(({ text }) => text);
  const lastTurn = log.findLast((line) => line.heading);
  return (
    <Dialog
      className={`result-dialog ${lost ? '' : 'won'}`}
      onClose={onClose}
      title={
        <>
          <Icon name={lost ? 'gi:shattered-sword' : 'gi:laurels-trophy'} />
          {title}
        </>
      }
    >
      {lastTurn && (
        <p className="eyebrow">
          <RichText text={lastTurn.text} />
        </p>
      )}
      <p className="muted">
        {reason === 'limit' ? 'The game could not come to an end.' : <RichText text={ending.join(' ')} />}
      </p>
      <div className="row">
        {children}
        <button type="button" className="button" onClick={onClose}>
          See the table
        </button>
        <Link href="/" className="button">
          Home
        </Link>
      </div>
    </Dialog>
  );
}
